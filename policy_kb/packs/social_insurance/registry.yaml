# Adapt the SQL to the office's own tables; keep the column names, with AS where they differ.
queries:
  person:
    title: {zh: 登记库人员信息, en: 'Registry, person'}
    sql: SELECT id_number, name, sex, death_date, updated_at FROM person WHERE id_number = :id_number
    tables: [person]
    columns: {id_number: id_number, name: text, death_date: date}
  employer_by_name:
    title: {zh: 登记库单位信息（按名称）, en: 'Registry, employer by name'}
    sql: >-
      SELECT credit_code, name, former_name, updated_at FROM employer
      WHERE name = :employer OR former_name = :employer ORDER BY credit_code
    tables: [employer]
    columns: {credit_code: credit_code, name: text}
  employer_record:
    title: {zh: 登记库单位信息, en: 'Registry, employer'}
    sql: SELECT credit_code, name, former_name, renamed_on, updated_at FROM employer WHERE credit_code = :credit_code
    tables: [employer]
    columns: {credit_code: credit_code, name: text, former_name: organisation, renamed_on: date}
  jobs:
    title: {zh: 登记库用工记录, en: 'Registry, employment'}
    sql: >-
      SELECT credit_code, start_date, end_date, end_reason, updated_at FROM employment
      WHERE id_number = :id_number ORDER BY start_date
    tables: [employment]
    columns: {credit_code: credit_code, start_date: date, end_date: date, end_reason: text}
  staff:
    title: {zh: 登记库在职人员, en: 'Registry, present staff'}
    sql: >-
      SELECT e.id_number, p.name, e.start_date, e.updated_at FROM employment e
      LEFT JOIN person p ON p.id_number = e.id_number
      WHERE e.credit_code = :credit_code AND (e.end_date IS NULL OR CAST(e.end_date AS CHAR(10)) = '')
      ORDER BY e.id_number
    tables: [employment, person]
    columns: {id_number: id_number, name: text}
  pension_spans:
    title: {zh: 登记库养老缴费记录, en: 'Registry, pension contributions'}
    sql: >-
      SELECT first_month, last_month, updated_at FROM contribution
      WHERE id_number = :id_number AND insurance = 'pension' ORDER BY first_month, last_month
    tables: [contribution]
    columns: {first_month: month, last_month: month}
  unemployment_spans:
    title: {zh: 登记库失业保险缴费记录, en: 'Registry, unemployment contributions'}
    sql: >-
      SELECT first_month, last_month, updated_at FROM contribution
      WHERE id_number = :id_number AND insurance = 'unemployment' ORDER BY first_month, last_month
    tables: [contribution]
    columns: {first_month: month, last_month: month}
  injury_spans:
    title: {zh: 登记库工伤保险缴费记录, en: 'Registry, work-injury contributions'}
    sql: >-
      SELECT first_month, last_month, updated_at FROM contribution
      WHERE id_number = :id_number AND insurance = 'injury' ORDER BY first_month, last_month
    tables: [contribution]
    columns: {first_month: month, last_month: month}
  benefits:
    title: {zh: 登记库待遇记录, en: 'Registry, benefits'}
    sql: >-
      SELECT kind, province, first_month, last_month, updated_at FROM benefit
      WHERE id_number = :id_number ORDER BY first_month
    tables: [benefit]
    columns: {kind: text, province: text, first_month: month, last_month: month}
  housing_fund:
    title: {zh: 住房公积金记录, en: Housing fund}
    sql: SELECT credit_code, status, updated_at FROM housing_fund WHERE id_number = :id_number ORDER BY credit_code
    tables: [housing_fund]
    columns: {credit_code: credit_code, status: text}
  employer_years:
    title: {zh: 登记库单位年度失业保险情况, en: 'Registry, the employer''s unemployment insurance by year'}
    sql: >-
      SELECT insured_year, size_class, months_in_full, premiums, insured_at_start, insured_at_end, average_insured,
      new_claimants, dispatched, excluded_for, updated_at FROM employer_year
      WHERE credit_code = :credit_code ORDER BY insured_year
    tables: [employer_year]
    optional: true  # only the refund reads it
    columns:
      insured_year: year
      size_class: text  # 大型, 中型, 小型 or 微型
      months_in_full: count  # paid in full, up to the end of that year
      premiums: amount  # the employer's and the workers' shares, as actually paid
      insured_at_start: count
      insured_at_end: count
      average_insured: amount  # by month, to two decimals
      new_claimants: count
      dispatched: count  # staff sent to other units
      excluded_for: text  # 严重失信 or the like; null if nothing
