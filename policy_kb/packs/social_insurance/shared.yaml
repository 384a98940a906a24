# Policy that several matters use.
shared:
  intake:
    checks:
      - check: materials.readable
        title: {zh: 材料可以识读, en: Every file can be read}
        clauses: [OFFICE-PAPERS]
        require:
          - for_each: problem in problems
            that: 'false'
            else: {zh: '{problem.place}：{problem.text}', en: '{problem.place}: {problem.text}'}
        holds: {zh: 所有文件和页面均已识读。, en: Every file and page was read.}
        otherwise: manual
        remedy: {zh: 查看原件，必要时重新扫描后再审。, en: 'Look at the original, and scan it again if need be.'}
        accounts_for: [unreadable]
        cases:
          - {name: all read, given: {problems: []}, expect: pass}
          - {name: a blurred page, given: {problems: [{place: a.pdf, text: blurred}]}, expect: fail}

      - check: materials.plain
        title: {zh: 文件中无隐藏或异常内容, en: Nothing is hidden or spoilt in the files}
        clauses: [OFFICE-PAPERS]
        applies: len(oddities) > 0
        require:
          - for_each: oddity in oddities
            that: 'false'
            else: {zh: '{oddity.place}：{oddity.text}', en: '{oddity.place}: {oddity.text}'}
        holds: {zh: 没有隐藏或异常内容。, en: Nothing is hidden or spoilt.}
        otherwise: note
        remedy: {zh: 可查看原文件，确认这些内容是否另有含义。, en: Open the file to see whether this means anything.}
        cases:
          - {name: none, given: {oddities: []}, expect: not_applicable}
          - {name: hidden text, given: {oddities: [{place: a.pdf, text: hidden}]}, expect: fail}

      - check: materials.recognised
        title: {zh: 材料种类已识别, en: Every paper was recognised}
        clauses: [OFFICE-PAPERS]
        applies: len(unplaced) > 0
        require:
          - for_each: paper in unplaced
            that: 'false'
            else:
              zh: '{paper.place}（“{paper.title}”）不属于已知的材料种类，其内容未参与审核。'
              en: '{paper.place} (“{paper.title}”) is of no known kind, so what it says was not used.'
        holds: {zh: 所有材料均已识别。, en: Every paper was recognised.}
        otherwise: note
        bars_refusal: true
        remedy: {zh: 看一眼该材料是否影响结论。, en: Glance at it to see whether it bears on the outcome.}
        cases:
          - {name: none, given: {unplaced: []}, expect: not_applicable}
          - {name: a stray paper, given: {unplaced: [{place: a.pdf, title: 收据}]}, expect: fail}

      - check: review.duplicate
        title: {zh: 与其他材料不重复, en: It duplicates no other submission}
        clauses: [OFFICE-DUPLICATE]
        applies: len(duplicates) > 0
        require:
          - for_each: duplicate in duplicates
            that: 'false'
            else: '{duplicate.text}'
        holds: {zh: 没有重复。, en: Nothing is duplicated.}
        otherwise: manual
        remedy: {zh: 对照两件材料，确定受理哪一件。, en: 'Compare the two submissions, and decide which one stands.'}
        cases:
          - {name: none, given: {duplicates: []}, expect: not_applicable}
          - {name: claimed twice, given: {duplicates: [{text: a}]}, expect: fail}

      - check: review.mark
        title: {zh: 无要求复核的批注, en: Nobody asked for a review}
        clauses: [ADMIN-37]
        require:
          - for_each: mark in marks
            that: not mark.asks
            else: {zh: '{mark.place} 有批注：“{mark.text}”', en: '{mark.place} has the comment “{mark.text}”'}
        holds:
          zh: '没有要求复核的批注。其他批注：{[mark.text for mark in marks]}。'
          en: 'No comment asks for a review. Other comments: {[mark.text for mark in marks]}.'
        otherwise: manual
        remedy: {zh: 查看批注所指的位置。, en: Look at the place that was marked.}
        cases:
          - {name: no marks, given: {marks: []}, expect: pass}
          - {name: a remark, given: {marks: [{asks: false, text: 同意, place: a}]}, expect: pass}
          - {name: a request, given: {marks: [{asks: true, text: 请复核, place: a}]}, expect: fail}

  papers:
    gates:
      - gate: not_a_specimen
        asks: force
        # An ID copy shows only a name and a number. A specimen's are not the applicant's, which identity.match reports.
        where: paper.kind not in ['id_card', 'id_card_back']
        that: not paper.marked_specimen
        else: {zh: 标有“样本”之类的字样, en: it is marked as a specimen or a draft}
        cases:
          - {name: a certificate, given: {paper: {kind: certificate, marked_specimen: true}}, expect: fail}
          - {name: an ID copy, given: {paper: {kind: id_card, marked_specimen: true}}, expect: pass}
    define:
      obstacles: {value: "['withdrawal', 'untrue', 'not_for_use']"}  # the signs that hold a case; a matter may give its own
      parties:
        value: >-
          [known for paper in papers if paper.is_form for known in [paper.name if 'name' in paper.states else none,
          paper.injured if 'injured' in paper.states else none, paper.employer if 'employer' in paper.states else none] if known is not none]
      statements:
        value: "[paper for paper in unplaced if paper.worrying is true and (paper.sealed or '。' in paper.text)
          and (any(known in paper.text for known in parties) or any(word in paper.text for word in ['本人', '我公司', '我单位']))]"
      annotated:
        value: "[paper for paper in papers if paper.is_expected and any(box in paper.filled for box in ['endorsed', 'consented', 'form_remark'])]"
      harmless: {value: '[]'}  # kinds of paper that the matter does not read, and that cannot count against the claim
      foreign:
        value: >-
          [paper for paper in papers if not paper.is_expected and paper.kind not in harmless
          and (paper.kind != 'letter' or paper.worrying is true) and paper.kind not in
          ['id_card', 'id_card_back', 'others_id_card', 'pledge', 'power_of_attorney', 'household_register', 'bank_card',
          'business_licence', 'cover_list', 'instructions', 'public_notice', 'proof_of_effect', 'other_record']]
    checks:
      - check: materials.complete
        title: {zh: 材料齐全, en: The required papers are there}
        clauses: [OFFICE-PAPERS]
        require:
          - for_each: paper in required_papers
            where: paper.needed
            that: paper.present
            else: {zh: '{paper.flaw}缺少{paper.title}：{paper.standard}', en: '{paper.flaw}{paper.title} is missing: {paper.standard}'}
        holds:
          zh: '已提交：{[paper.title for paper in required_papers if paper.needed and paper.present]}。'
          en: 'Handed in: {[paper.title for paper in required_papers if paper.needed and paper.present]}.'
        otherwise: supplement
        remedy: {zh: 补交所缺材料。, en: Hand in what is missing.}
        accounts_for: [missing_paper]
        cases:
          - {name: there, given: {required_papers: [{needed: true, present: true, title: a}]}, expect: pass}
          - {name: not needed, given: {required_papers: [{needed: false, present: false}]}, expect: pass}
          - {name: missing, given: {required_papers: [{needed: true, present: false}]}, expect: fail}
          - {name: perhaps on a blurred page, given: {required_papers: [{needed: true, present: unknown}]}, expect: unknown}

      - check: materials.consistent
        title: {zh: 没有与申请相抵触的材料, en: No paper stands in the way}
        clauses: [OFFICE-FOLDER]
        require:
          - for_each: found in paper_signs
            # An old record tells of relatives who have died, and a contract of all that might happen.
            where: >-
              found.sign in obstacles and found.kind not in ['instructions', 'contract']
              and (found.kind != 'personnel_record' or found.sign in ['unavailable', 'new_job', 'lunar'])
            that: 'false'
            else: {zh: '{found.place} 提到{found.title}：“{found.text}”', en: '{found.place} speaks of {found.title}: “{found.text}”'}
          - for_each: flaw in paper_flaws
            where: flaw.asks == 'sense'
            that: not any(paper.kind == flaw.kind and paper.file != flaw.file for paper in papers)
            else: {zh: '{flaw.file} 与另一份{flaw.title}说法不同。', en: '{flaw.file} says otherwise than another paper of its kind.'}
        holds: {zh: 材料中没有发现撤回申请或其他与申请相抵触的内容。, en: 'No withdrawal was found in the papers, and nothing else against the application.'}
        otherwise: manual
        remedy: {zh: 阅读该处，向申请人核实后再定。, en: 'Read that place, and ask the applicant before deciding.'}
        cases:
          - {name: nothing, given: {paper_signs: [], paper_flaws: []}, expect: pass}
          - {name: a withdrawal on a stray page, given: {paper_signs: [{sign: withdrawal, kind: ''}]}, expect: fail}
          - {name: in the notes on filling in, given: {paper_signs: [{sign: withdrawal, kind: instructions}], paper_flaws: []}, expect: pass}
          - name: one notice consents and another refuses
            given: {paper_flaws: [{asks: sense, kind: early_notice, file: b.pdf}], papers: [{kind: early_notice, file: a.pdf}]}
            expect: fail

      - check: materials.understood
        title: {zh: 没有未读懂的文书, en: No statement was left unread}
        clauses: [OFFICE-FOLDER]
        # A card or a list says nothing new. Sentences about the applicant, or a sealed paper, may say anything.
        applies: len(statements) + len(foreign) + len(annotated) > 0
        require:
          - for_each: paper in statements
            that: 'false'
            else: {zh: '{paper.place}（“{paper.title}”）写到了申请人，其内容未能判读。', en: '{paper.place} (“{paper.title}”) is about the applicant, and was not understood.'}
          - for_each: paper in foreign
            that: 'false'
            else: {zh: '{paper.file} 中的{paper.title}不是本事项的材料，其内容未能判读。', en: '{paper.title} in {paper.file} is no paper of this matter, and was not understood.'}
          - for_each: paper in annotated
            that: >-
              ('endorsed' not in paper.filled or paper.endorsed) and ('consented' not in paper.filled or paper.consented)
              and ('form_remark' not in paper.filled or paper.form_remark)
            else: {zh: '{paper.title}的意见栏有保留或反对。', en: 'An opinion on the form holds something back, or objects.'}
        holds: {zh: 材料上的意见和备注没有保留。, en: The opinions and remarks on the papers hold nothing back.}
        otherwise: manual
        bars_pass_only: true
        remedy: {zh: 阅读该材料，看是否影响申请。, en: Read it to see whether it bears on the application.}
        cases:
          - {name: a card, given: &stray {parties: [韩冬], papers: [], unplaced: [{text: 借书证姓名韩冬, sealed: false}]}, expect: not_applicable}
          - {name: a greeting, given: {<<: *stray, unplaced: [{text: 送上韩冬的材料。}]}, expect: not_applicable}
          - {name: a sealed slip, given: {<<: *stray, unplaced: [{text: 发放单姓名韩冬, sealed: true, worrying: true}]}, expect: fail}
          - {name: a statement, given: {<<: *stray, unplaced: [{text: 韩冬所交材料现予收回。, worrying: true}]}, expect: fail}
          - {name: a paper that the matter does not read, given: {<<: *stray, papers: [{kind: order, is_expected: false, is_form: false}]}, expect: fail}
          - {name: approved, given: {statements: [], foreign: [], annotated: [{filled: [endorsed], endorsed: true}]}, expect: pass}
          - {name: objected to, given: {statements: [], foreign: [], annotated: [{filled: [endorsed], endorsed: false}]}, expect: fail}

      - check: citation.valid
        title: {zh: 引用的依据有效, en: The citations hold}
        clauses: [OFFICE-CITATION]
        applies: len(citations) > 0
        require:
          - for_each: citation in citations
            that: citation.sound
            else: {zh: '{citation.text}{citation.advice}', en: '{citation.text} {citation.advice}'}
        holds:
          zh: '{[citation.text for citation in citations]}现行有效，且与本事项有关。'
          en: 'In force and on the subject: {[citation.text for citation in citations]}.'
        otherwise: note
        remedy: {zh: 提醒申请人今后引用现行条款。, en: Tell the applicant which clause to cite in future.}
        cases:
          - {name: nothing cited, given: {citations: []}, expect: not_applicable}
          - {name: in force, given: {citations: [{sound: true, text: a}]}, expect: pass}
          - {name: one of two displaced, given: {citations: [{sound: true}, {sound: false}]}, expect: fail}
          - {name: a law that the pack lacks, given: {citations: [{sound: unknown}]}, expect: unknown}

  # For matters that read none of these, though one may change the answer: illness opens another route to a pension.
  other_papers:
    define:
      unweighed:
        value: "[paper for paper in papers if paper.kind in ['diagnosis', 'disease_diagnosis', 'accident_report', 'work_proof']]"
    checks:
      - check: materials.weighed
        title: {zh: 没有未予考虑的材料, en: No paper was left out of account}
        clauses: [OFFICE-PAPERS]
        applies: len(unweighed) > 0
        require:
          - for_each: paper in unweighed
            that: 'false'
            else:
              zh: '{paper.file} 中的{paper.title}不在本事项的材料之列，其内容未参与审核。'
              en: '{paper.title} in {paper.file} is no paper of this matter, so what it says was not used.'
        holds: {zh: 没有未予考虑的材料。, en: No paper was left out of account.}
        otherwise: note
        bars_refusal: true
        remedy: {zh: 看一眼该材料是否影响结论。, en: Glance at it to see whether it bears on the outcome.}
        cases:
          - {name: none, given: {papers: [{kind: id_card}]}, expect: not_applicable}
          - {name: a diagnosis, given: {papers: [{kind: diagnosis}]}, expect: fail}

  valid_id:
    checks:
      - check: id.valid
        title: {zh: 身份号码有效, en: The ID number is valid}
        by: data
        clauses: [SS-LAW-58]
        require:
          - that: valid_id(form.id_number)
            else:
              zh: '{form.title}上的身份号码 {form.id_number} 位数、日期或校验码有误。'
              en: 'The ID number on the form, {form.id_number}, has a wrong length, date or check digit.'
        holds: {zh: '{form.id_number} 的日期和校验码正确。', en: '{form.id_number} has a valid date and check digit.'}
        otherwise: supplement
        remedy: {zh: 对照身份证更正表上的号码。, en: Correct the number on the form from the ID card.}
        accounts_for: [id_number]
        cases:
          - {name: valid, given: {form: {id_number: '990101196603120019'}}, expect: pass}
          - {name: the 15-digit form of the same number, given: {form: {id_number: {written: '990101660312001'}}}, expect: pass}
          - {name: wrong check digit, given: {form: {id_number: '990101196603120018'}}, expect: fail}
          - {name: no such day, given: {form: {id_number: '990101196602300018'}}, expect: fail}
          - {name: a digit short, given: {form: {id_number: '99010119660312001'}}, expect: fail}
          - {name: not found, given: {form: {}}, expect: unknown}

  person:
    facts:
      id_number:
        identifies: true
        prevails: {paper: form, clause: SS-LAW-58}
        registry: [{query: person, when: len(person) > 0, value: first(person).id_number}]
      name:
        identifies: true
        registry: [{query: person, when: len(person) > 0, value: first(person).name}]
    define:
      # The registry's rows for a number are this person's only if some paper gives the same name.
      insured:
        value: first([p for p in person if any(paper.name == p.name for paper in papers if 'name' in paper.states)])
      card_ends:
        value: "[paper.valid_until for paper in papers if paper.kind in ['id_card', 'id_card_back'] and 'valid_until' in paper.states]"
    checks:
      - check: identity.match
        title: {zh: 各材料与登记库为同一人, en: Papers and registry name one person}
        by: data
        clauses: [ADMIN-9]
        require:
          - that: len(person) > 0
            else: {zh: '登记库中没有身份号码为 {id_number} 的人员。', en: 'The registry has nobody with the ID number {id_number}.'}
          - for_each: paper in papers
            # A typo on the form itself is reported once, as an invalid number.
            where: "'id_number' in paper.states and (not paper.is_form or valid_id(paper.id_number))"
            that: paper.id_number == id_number
            else:
              zh: '{paper.title}上的身份号码是 {paper.id_number}，申请人的是 {id_number}。'
              en: '{paper.title} gives the ID number {paper.id_number}; the applicant''s is {id_number}.'
          - for_each: paper in papers
            where: "'name' in paper.states and len(person) > 0"
            that: paper.name == first(person).name
            else:
              zh: '{paper.title}上的姓名是“{paper.name}”，与申请人的登记姓名不一致。'
              en: '{paper.title} names “{paper.name}”, which is not the applicant''s registered name.'
          - for_each: paper in papers
            where: >-
              paper.kind in ['contract', 'certificate', 'award', 'termination_proof', 'early_notice', 'late_agreement',
              'personnel_record', 'id_card'] and 'name' not in paper.states and 'id_number' not in paper.states
            that: name in paper.text
            else: {zh: '{paper.title}中没有出现申请人{name}。', en: '{paper.title} does not mention {name}.'}
        holds: {zh: '各材料与登记库均为{name}（{id_number}）。', en: 'The papers and the registry all name {name} ({id_number}).'}
        otherwise: supplement
        remedy: {zh: 提交申请人本人的材料；信息有变更的，附变更证明。, en: 'Hand in the applicant''s own papers, or proof of the change.'}
        bars_refusal: true  # the applicant's own paper might have cured it
        accounts_for: [insured, set_aside]
        cases:
          - name: the same person
            given: &one_person
              id_number: '990101196603120019'
              name: 周建国
              person: [{name: 周建国}]
              papers: [{kind: id_card, is_form: false, states: [name, id_number], name: 周建国, id_number: '990101196603120019'}]
            expect: pass
          - name: an old file with the 15-digit number
            given: {<<: *one_person, papers: [{kind: personnel_record, is_form: false, id_number: {written: '990101660312001'}}]}
            expect: pass
          - {name: not registered, given: {<<: *one_person, person: []}, expect: fail}
          - {name: another name, given: {<<: *one_person, person: [{name: 周建民}]}, expect: fail}
          - {name: another number, given: {<<: *one_person, id_number: '990101197001010018'}, expect: fail}
          - {name: an award about someone else, given: {<<: *one_person, papers: [{kind: award, states: [], text: 申请人吴大海}]}, expect: fail}
          - {name: registry unreachable, given: {<<: *one_person, person: unknown}, expect: unknown}

      - check: id.current
        title: {zh: 身份证件在有效期内, en: The ID card has not run out}
        clauses: [OFFICE-PAPERS]
        applies: len(card_ends) > 0
        require:
          - that: max(card_ends) >= as_of
            else: {zh: '身份证件的有效期已于 {max(card_ends)} 届满。', en: 'The ID card ran out on {max(card_ends)}.'}
        holds: {zh: '有效期至 {max(card_ends)}。', en: 'It is valid until {max(card_ends)}.'}
        otherwise: supplement
        remedy: {zh: 提交有效期内的身份证或临时身份证。, en: 'Hand in a card that is still valid, or a temporary one.'}
        cases:
          - {name: its last day, given: &card {as_of: 2026-03-01, papers: [{kind: id_card_back, valid_until: 2026-03-01}]}, expect: pass}
          - {name: the day after, given: {<<: *card, as_of: 2026-03-02}, expect: fail}
          - {name: only the front, given: {papers: [{kind: id_card}]}, expect: not_applicable}

      - check: person.alive
        title: {zh: 无死亡记录, en: No death is recorded}
        by: data
        clauses: [ADMIN-26]
        require:
          - that: insured.death_date is none
            else: {zh: '登记库记载该人员已于 {insured.death_date} 死亡。', en: 'The registry records a death on {insured.death_date}.'}
        holds: {zh: 登记库没有死亡记录。, en: The registry records no death.}
        otherwise: manual
        remedy:
          zh: 核实是否同号误录或数据有误。属实的停止办理：死于填表之前的移交稽核，死于申请之后的转办遗属待遇。
          en: Rule out a wrong entry. If it is right, stop; refer a death before the form's date to audit, and treat a later one as a survivors' matter.
        cases:
          - {name: alive, given: {insured: {death_date: null}}, expect: pass}
          - {name: dead, given: {insured: {death_date: 2026-02-10}}, expect: fail}
          - {name: registry unreachable, given: {}, expect: unknown}

  sealed_form:
    facts:
      dated: {papers: [form], title: {zh: 填表日期, en: Date of the form}}
      employer: {papers: [form]}
      credit_code:
        papers: [form]
        identifies: true
        registry:
          - {query: employer_record, when: len(employer_record) > 0, value: first(employer_record).credit_code}
          # The name finds the employer also where the form's code is missing or misread.
          - query: employer_by_name
            when: len(employer_by_name) == 1
            value: first(employer_by_name).credit_code
    define:
      needs_seal: {value: 'true'}
      registered_employer: {value: first(employer_record)}
      employer_names:
        value: '[known for row in employer_record for known in [row.name, row.former_name] if known is not none] if len(employer_record) > 0 else [employer]'
      employer_name:
        title: {zh: 填表当日的单位登记名称, en: Registered name on the form's date}
        value: >-
          registered_employer.former_name
          if registered_employer.renamed_on is not none and dated < registered_employer.renamed_on
          else registered_employer.name
    checks:
      - check: seal.present
        title: {zh: 表格已盖章, en: The form is sealed}
        clauses: [OFFICE-SEAL]
        applies: form.sealed or needs_seal
        require:
          - that: form.sealed
            else: {zh: '{form.title}上没有印章。', en: 'The form bears no seal.'}
        holds: {zh: '{form.title}上有 {len(form.seals)} 枚印章。', en: 'Seals on the form: {len(form.seals)}.'}
        otherwise: supplement
        remedy: {zh: 在表上加盖单位公章。, en: Put the employer's official seal on the form.}
        cases:
          - {name: sealed, given: {form: {sealed: true, seals: [{}]}}, expect: pass}
          - {name: not sealed, given: {needs_seal: true, form: {sealed: false}}, expect: fail}
          - {name: no form, given: {}, expect: unknown}

      - check: seal.owner
        title: {zh: 所盖为本单位公章, en: It is the employer's official seal}
        clauses: [OFFICE-SEAL]
        applies: form.sealed and needs_seal
        require:
          - that: any(seal.kind == 'official' and reads_as(seal.lettering, employer_name) for seal in form.seals)
            else:
              zh: '所盖印章为“{[seal.lettering for seal in form.seals]}”（{[seal.kind for seal in form.seals]}），应为“{employer_name}”的公章。'
              en: 'The seal reads “{[seal.lettering for seal in form.seals]}” ({[seal.kind for seal in form.seals]}); it should be the official seal of “{employer_name}”.'
        holds: {zh: '所盖为“{employer_name}”的公章。', en: 'It is the official seal of “{employer_name}”.'}
        otherwise: supplement
        remedy: {zh: 改盖与登记名称一致的单位公章。, en: Use the official seal in the employer's registered name.}
        cases:
          - name: its own seal
            given: &sealed
              needs_seal: true
              dated: 2026-06-01
              employer_record: [{name: 宏达机械有限公司, former_name: null, renamed_on: null}]
              form: {sealed: true, seals: [{kind: official, lettering: [宏达机械有限公司]}]}
            expect: pass
          - name: a sister company
            given: {<<: *sealed, form: {sealed: true, seals: [{kind: official, lettering: [宏达机械销售有限公司, 宏达机械销售有限公司]}]}}
            expect: fail
          - name: the finance seal
            given: {<<: *sealed, form: {sealed: true, seals: [{kind: finance_seal, lettering: [宏达机械有限公司]}]}}
            expect: fail
          - name: one character in doubt
            given: {<<: *sealed, form: {sealed: true, seals: [{kind: official, lettering: [宏迖机械有限公司, 宏迖机械有限公司]}]}}
            expect: unknown
          - {name: illegible, given: {<<: *sealed, form: {sealed: true, seals: [{kind: official, lettering: []}]}}, expect: unknown}
          - name: renamed the day after
            given: {<<: *sealed, employer_record: [{name: 远景物流有限公司, former_name: 宏达机械有限公司, renamed_on: 2026-06-02}]}
            expect: pass
          - name: renamed that day
            given:
              needs_seal: true
              dated: 2026-06-01
              employer_record: [{name: 远景物流有限公司, former_name: 宏达机械有限公司, renamed_on: 2026-06-01}]
              form: {sealed: true, seals: [{kind: official, lettering: [宏达机械有限公司, 宏达机械有限公司]}]}
            expect: fail
          - {name: no seal, given: {form: {sealed: false}}, expect: not_applicable}

  # For matters in which the form's date sets an amount.
  timely_form:
    define:
      came_in: {value: "form.received if 'received' in form.states else as_of"}
    checks:
      - check: form.date
        title: {zh: 填表日期可信, en: The form's date is credible}
        by: data
        clauses: [OFFICE-CHRONOLOGY]
        require:
          - that: came_in - dated <= form_days
            else: {zh: '表上的日期是 {dated}，比 {came_in} 早 {came_in - dated} 天。', en: 'The form is dated {dated}, {came_in - dated} days before {came_in}.'}
          - for_each: paper in papers
            where: paper.kind == 'letter' and paper.paper_date is not none
            that: paper.paper_date - dated <= 31
            else: {zh: '表上的日期是 {dated}，而{paper.title}写于 {paper.paper_date}。', en: 'The form is dated {dated}, and the letter {paper.paper_date}.'}
        holds: {zh: '填表日期为 {dated}。', en: 'The form is dated {dated}.'}
        otherwise: manual
        remedy: {zh: 查明实际的申请日期，按该日重新计算。, en: 'Find out when it was really handed in, and work it out again for that day.'}
        cases:
          - {name: 92 days, given: &waited {dated: 2026-03-01, as_of: 2026-06-01, form: {}, papers: []}, expect: pass}
          - {name: 93 days, given: {<<: *waited, as_of: 2026-06-02}, expect: fail}
          - {name: it waited in the office, given: {<<: *waited, as_of: 2026-12-01, form: {received: 2026-03-05}}, expect: pass}
          - {name: older than its own letter, given: {<<: *waited, papers: [{kind: letter, paper_date: 2026-05-20}]}, expect: fail}
