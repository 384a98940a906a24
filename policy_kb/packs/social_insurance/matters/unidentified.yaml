matter: unidentified
title: {zh: 事项不明, en: Matter not identified}
form: null
uses: [intake, appeals]
checks:
  - check: matter.identified
    title: {zh: 申请事项明确, en: The matter is clear}
    clauses: [OFFICE-PAPERS]
    require:
      - that: len(matters) > 0
        else: {zh: 没有找到任何事项的申请表。, en: No application form of any matter was found.}
      - that: len(matters) < 2
        else: {zh: '材料涉及多个事项：{matters}。', en: 'The papers are for several matters: {matters}.'}
    holds: {zh: '申请事项为{matters}。', en: 'The matter is {matters}.'}
    otherwise: manual
    remedy: {zh: 确认申请事项；每个事项单独放一个文件夹。, en: 'Find out what is applied for, and give each matter a folder of its own.'}
    cases:
      - {name: none, given: {matters: []}, expect: fail}
      - {name: one, given: {matters: [a]}, expect: pass}
      - {name: two, given: {matters: [a, b]}, expect: fail}
