# Every pack has one matter with no form. It takes the submissions that fit no other, or several.
matter: unidentified
title: {zh: 事项不明, en: Matter not identified}
form: null
uses: [intake]
checks:
  - check: matter.identified
    title: {zh: 申请事项明确, en: The matter is clear}
    clauses: [MEASURES-2]
    require:
      - that: len(matters) == 1
        else: {zh: 没有找到唯一的申请表。, en: 'There is no application form, or there are forms of several matters.'}
    holds: {zh: '申请事项为{matters}。', en: 'The matter is {matters}.'}
    otherwise: manual
    remedy: {zh: 确认申请事项。, en: Find out what is applied for.}
    cases:
      - {name: one, given: {matters: [a]}, expect: pass}
      - {name: none, given: {matters: []}, expect: fail}
