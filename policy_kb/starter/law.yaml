# An invented policy. Write each gist in your own words, and add `verified: false` where you have not read the
# official text: a check that rests on such a clause cannot reject.
laws:
  measures:
    title: 虚构市培训补贴办法
    english: Training Subsidy Measures
    issuer: 虚构市人民政府
    level: rule
    since: 2020-01-01

clauses:
  MEASURES-2:
    law: measures
    article: 2
    gist: {zh: 申请补贴须交申请表。, en: A claim is made on the form.}
  MEASURES-3:
    law: measures
    article: 3
    gist: {zh: 补贴不超过培训费的八成。, en: The subsidy is at most 80% of the fee.}

parameters:
  subsidy_share:
    title: {zh: 补贴比例, en: Share of the fee}
    clause: MEASURES-3
    value: 0.8
