matter: retirement
title: {zh: 退休核准, en: Retirement}
form: retirement_form
uses: [intake, papers, person, sealed_form]
headline: [name, id_number, employer]
required:
  - kind: retirement_form
    clause: OFFICE-PAPERS
    standard: {zh: 填写完整并加盖单位公章。, en: filled in and bearing the employer's official seal.}
  - kind: id_card
    clause: OFFICE-PAPERS
    standard: {zh: 本人身份证人像面，字迹清晰。, en: 'the front of the applicant''s own card, legible.'}
  - kind: personnel_record
    clause: BIRTH-RECORD
    standard: {zh: 档案中最先记载出生时间的材料，如招工登记表。, en: 'the first paper in the personnel file that gives the date of birth, such as the hiring form.'}
  - kind: early_notice
    clause: FLEXIBLE-NOTICE
    when: retirement_month < statutory_month
    standard:
      zh: '申请的 {retirement_month} 早于法定退休年月 {statutory_month}，须有本人自愿提前退休的书面告知。'
      en: '{retirement_month} is before the statutory month, {statutory_month}, so the worker must choose it in writing.'
welcome: [certificate, id_card_back]

facts:
  birth_month:
    prevails: {paper: personnel_record, first_made: true, indispensable: true, clause: BIRTH-RECORD}
    plausible: value + 12 * 10 < paper.made and value + 12 * 100 > month(as_of)
  post: {papers: [form]}
  retirement_month: {papers: [form, early_notice]}
  paid_months:
    own_word: needs_support
    admits: "'insurance' not in paper.states or paper.insurance == 'pension'"
    registry:
      - query: pension_spans
        when: insured.id_number == id_number
        value: len(set(m for span in pension_spans for m in months(span.first_month, span.last_month)))

define:
  old_age:
    title: {zh: 原法定退休年龄, en: Old retirement age}
    clause: DELAY-1
    value: 60 if id_sex(id_number) == 'male' else 55 if post == 'managerial' else 50
    working:
      zh: "{id_sex(id_number)}职工{'' if id_sex(id_number) == 'male' else post}"
      en: "{[id_sex(id_number)] if id_sex(id_number) == 'male' else [id_sex(id_number), post]}"
  old_month: {value: birth_month + 12 * old_age}
  months_into_reform: {value: 'old_month - month(2025, 1)'}
  delay:
    title: {zh: 延迟月数, en: Months of delay}
    clause: DELAY-1
    value: >-
      0 if months_into_reform < 0
      else min(60, months_into_reform // 2 + 1) if old_age == 50
      else min(36, months_into_reform // 4 + 1)
    working:
      zh: '{old_month} 满 {old_age} 周岁；自 2025-01 起每 {2 if old_age == 50 else 4} 个月延迟 1 个月'
      en: 'turns {old_age} in {old_month}; one month for every {2 if old_age == 50 else 4} from 2025-01'
  statutory_month:
    title: {zh: 法定退休年月, en: Statutory month}
    clause: DELAY-1
    value: old_month + delay
    working: {zh: '{birth_month} + {old_age} 年 + {delay} 个月', en: '{birth_month} + {old_age} years + {delay} months'}
    displaces: {clause: RETIREMENT-1978-1, value: old_month}
  earliest_month:
    title: {zh: 最早可退休年月, en: Earliest month}
    clause: DELAY-3
    value: max(statutory_month - flexible_months, old_month)
    working:
      zh: '{statutory_month - flexible_months}（提前 {flexible_months} 个月）与 {old_month}（原退休年龄）中较晚者'
      en: 'the later of {statutory_month - flexible_months} ({flexible_months} months early) and {old_month} (the old age)'
  latest_month: {value: statutory_month + flexible_months}
  minimum_months:
    title: {zh: 最低缴费月数, en: Minimum months}
    clause: DELAY-2
    # Early retirement takes the year chosen and late retirement the statutory year (unverified).
    value: minimum_months_in(min(retirement_month, statutory_month))
    working: {zh: '{min(retirement_month, statutory_month).year} 年的标准', en: 'for {min(retirement_month, statutory_month).year}'}

checks:
  - check: retirement.age
    title: {zh: 达到退休年龄, en: Old enough to retire}
    clauses: [DELAY-1, DELAY-3, BIRTH-RECORD]
    require:
      - that: retirement_month >= earliest_month
        else:
          zh: '申请 {retirement_month} 退休，早于最早可退休的 {earliest_month}（法定退休年月 {statutory_month}）。'
          en: '{retirement_month} is before the earliest month, {earliest_month} (the statutory month is {statutory_month}).'
      - that: retirement_month <= latest_month
        else:
          zh: '申请 {retirement_month} 退休，晚于最迟的 {latest_month}（法定退休年月 {statutory_month}）。'
          en: '{retirement_month} is after the latest month, {latest_month} (the statutory month is {statutory_month}).'
    holds:
      zh: '{retirement_month} 在可退休的 {earliest_month} 至 {latest_month} 之内。'
      en: '{retirement_month} lies between {earliest_month} and {latest_month}.'
    otherwise: reject
    remedy:
      zh: '可在 {earliest_month} 至 {latest_month} 之间选择退休年月，重新申请。'
      en: 'The worker may apply again for a month from {earliest_month} to {latest_month}.'
    cases:
      - name: a man at the statutory month
        given: &man {id_number: '990101196603120019', birth_month: 1967-03, retirement_month: 2027-10}
        expect: pass
        values: {statutory_month: 2027-10, earliest_month: 2027-03}
      - {name: at the old age, given: {<<: *man, retirement_month: 2027-03}, expect: pass}
      - {name: a month before the old age, given: {<<: *man, retirement_month: 2027-02}, expect: fail}
      - {name: 36 months late, given: {<<: *man, retirement_month: 2030-10}, expect: pass}
      - {name: 37 months late, given: {<<: *man, retirement_month: 2030-11}, expect: fail}
      - {name: born before the reform, given: {<<: *man, birth_month: 1964-12, retirement_month: 2024-12}, expect: pass, values: {delay: 0}}
      - name: a woman worker 36 months early
        given: &woman {id_number: '990101198411120026', post: worker, birth_month: 1984-11, retirement_month: 2036-11}
        expect: pass
        values: {statutory_month: 2039-11}
      - {name: 37 months early, given: {<<: *woman, retirement_month: 2036-10}, expect: fail}
      - name: a woman manager
        given: {<<: *woman, post: managerial, birth_month: 1976-03, retirement_month: 2026-11}
        expect: fail
        values: {statutory_month: 2032-10}
      - {name: a woman whose post is unclear, given: {<<: *woman, post: unknown}, expect: unknown}
      - {name: no personnel record, given: {<<: *man, birth_month: unknown}, expect: unknown}

  - check: retirement.min_months
    title: {zh: 缴费年限达标, en: Enough months paid}
    clauses: [DELAY-2, SS-LAW-16]
    require:
      - that: paid_months >= minimum_months
        else:
          zh: '累计缴费 {paid_months} 个月，比最低的 {minimum_months} 个月少 {minimum_months - paid_months} 个月。'
          en: '{paid_months} months are paid, {minimum_months - paid_months} short of the minimum of {minimum_months}.'
    holds:
      zh: '累计缴费 {paid_months} 个月，不少于 {minimum_months} 个月。'
      en: '{paid_months} months are paid; the minimum is {minimum_months}.'
    otherwise: reject
    remedy:
      zh: '可继续缴费 {minimum_months - paid_months} 个月后再申请；对缴费记录有异议的，可凭证据申请复核。'
      en: 'The worker may pay {minimum_months - paid_months} more months and apply again, or have the record rechecked on evidence.'
    cases:
      - {name: just enough, given: &in_2029 {paid_months: 180, retirement_month: 2029-12, statutory_month: 2030-08}, expect: pass}
      - {name: one short, given: {<<: *in_2029, paid_months: 179}, expect: fail}
      - {name: the minimum rises in 2030, given: {<<: *in_2029, paid_months: 185, retirement_month: 2030-01}, expect: fail}
      - {name: enough for 2030, given: {<<: *in_2029, paid_months: 186, retirement_month: 2030-01}, expect: pass}
      - {name: retiring late keeps the statutory year, given: {paid_months: 180, retirement_month: 2031-01, statutory_month: 2029-06}, expect: pass}
      - {name: registry unreachable, given: {<<: *in_2029, paid_months: unknown}, expect: unknown}

  - check: retirement.no_other_pension
    title: {zh: 未在别处领取养老金, en: No pension is in payment}
    by: data
    clauses: [ADMIN-26]
    require:
      - for_each: benefit in benefits
        where: "'pension' in benefit.kind"
        that: benefit.last_month is not none and benefit.last_month < month(as_of)
        else:
          zh: '自 {benefit.first_month} 起在{benefit.province}领取养老金。'
          en: 'A pension has been paid in {benefit.province} since {benefit.first_month}.'
    holds: {zh: 登记库没有正在发放的养老金。, en: The registry shows no pension in payment.}
    otherwise: manual
    remedy: {zh: 向发放地核实，确定保留哪一份待遇。, en: 'Confirm it with the paying office, and settle which pension stays.'}
    cases:
      - {name: none, given: {benefits: []}, expect: pass}
      - {name: in payment, given: {as_of: 2026-12-01, benefits: [{kind: pension, last_month: null}]}, expect: fail}
      - {name: paid through this month, given: {as_of: 2026-12-01, benefits: [{kind: pension, last_month: 2026-12}]}, expect: fail}
      - {name: ended last month, given: {as_of: 2026-12-01, benefits: [{kind: pension, last_month: 2026-11}]}, expect: pass}
      - {name: another benefit, given: {as_of: 2026-12-01, benefits: [{kind: unemployment, last_month: null}]}, expect: pass}
      - {name: registry unreachable, given: {}, expect: unknown}
