# Policy that a matter takes with `uses`.
shared:
  intake:
    checks:
      - check: materials.readable
        title: {zh: 材料可以识读, en: Every file can be read}
        clauses: [MEASURES-2]
        require:
          - for_each: problem in problems
            that: 'false'
            else: {zh: '{problem.place}：{problem.text}', en: '{problem.place}: {problem.text}'}
        holds: {zh: 所有文件均已识读。, en: Every file was read.}
        otherwise: manual
        remedy: {zh: 查看原件。, en: Look at the original.}
        accounts_for: [unreadable]
        cases:
          - {name: all read, given: {problems: []}, expect: pass}
          - {name: a blurred page, given: {problems: [{place: a.pdf, text: blurred}]}, expect: fail}
