# Every matter that requires a paper gets these. A pack replaces one by giving its own under the same name.
gates:
  - gate: not_void
    asks: force
    that: not paper.marked_void
    else: {zh: 已标明作废或不作为依据, en: it is marked as void}
    cases:
      - {name: unmarked, given: {paper: {marked_void: false}}, expect: pass}
      - {name: marked, given: {paper: {marked_void: true}}, expect: fail}
  - gate: not_a_specimen
    asks: force
    # The applicant's other papers, such as a copy of a card, are compared with the form and the registry instead.
    where: paper.is_form or not paper.own_word
    that: not paper.marked_specimen
    else: {zh: 标有“样本”之类的字样, en: it is marked as a specimen or a draft}
    cases:
      - {name: unmarked, given: {paper: {marked_specimen: false}}, expect: pass}
      - {name: marked, given: {paper: {marked_specimen: true, is_form: true}}, expect: fail}
      - {name: a copy of a card, given: {paper: {marked_specimen: true, is_form: false, own_word: true}}, expect: pass}
  - gate: not_postdated
    asks: force
    where: paper.paper_date is not none
    that: paper.paper_date <= as_of
    else: {zh: '所署日期 {paper.paper_date} 晚于审核日', en: 'it is dated {paper.paper_date}, after the day of the review'}
    cases:
      - {name: today, given: {as_of: 2026-10-15, paper: {paper_date: 2026-10-15}}, expect: pass}
      - {name: tomorrow, given: {as_of: 2026-10-15, paper: {paper_date: 2026-10-16}}, expect: fail}
      - {name: undated, given: {paper: {paper_date: null}}, expect: pass}

checks:
  - check: materials.valid
    title: {zh: 所交材料均可采用, en: Every paper counts}
    clauses: [the one behind the matter's first required paper]
    applies: len(paper_flaws) > 0
    require:
      - for_each: flaw in paper_flaws
        that: 'false'
        else: {zh: '{flaw.file} 中的{flaw.title}未予采用：{flaw.text}。', en: '{flaw.title} in {flaw.file} did not count: {flaw.text}.'}
    holds: {zh: 所交材料均可采用。, en: Every paper counts.}
    otherwise: note
    bars_refusal: true
    remedy: {zh: 查看该材料；需要用到它的，请申请人换交合格的材料。, en: 'Look at the paper. If it is needed, ask for a sound one.'}
    cases:
      - {name: none, given: {paper_flaws: []}, expect: not_applicable}
      - {name: a void paper, given: {paper_flaws: [{file: a.pdf, title: a, text: void}]}, expect: fail}
