matter: subsidy
title: {zh: 培训补贴申请, en: Training subsidy claim}
form: subsidy_form
uses: [intake]
headline: [name]

facts:
  name: {}
  dated: {}
  fee: {}
  claimed: {}

define:
  most_due:
    title: {zh: 补贴上限, en: Most that is due}
    value: round(fee * subsidy_share, 2)
    working: {zh: '{fee} × {subsidy_share}', en: '{fee} × {subsidy_share}'}

checks:
  - check: subsidy.amount
    title: {zh: 申请金额未超上限, en: The amount is within the limit}
    clauses: [MEASURES-3]
    require:
      - that: claimed <= most_due
        else: {zh: '申请 {claimed} 元，超过上限 {most_due} 元。', en: '{claimed} yuan is over the limit of {most_due}.'}
    holds: {zh: '申请 {claimed} 元，未超过 {most_due} 元。', en: '{claimed} yuan is within {most_due}.'}
    otherwise: supplement
    remedy: {zh: '将金额改为不超过 {most_due} 元。', en: 'Claim at most {most_due} yuan.'}
    cases:
      - {name: at the limit, given: {fee: 1000, claimed: 800}, expect: pass, values: {most_due: 800}}
      - {name: a fen over, given: {fee: 1000, claimed: 800.01}, expect: fail}
      - {name: the fee is illegible, given: {claimed: 800}, expect: unknown}
