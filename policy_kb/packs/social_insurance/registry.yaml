# The tables that the queries read. An office gives each its own `name`, its headings to the right of the colons, and its
# `codes`: a value that is not listed in `codes` is unknown, and the case goes to a person.
tables:
  person:
    columns: {id_number: id_number, name: name, sex: sex, death_date: death_date, updated_at: updated_at}
  employer:
    columns: {credit_code: credit_code, name: name, former_name: former_name, renamed_on: renamed_on, updated_at: updated_at}
  employment:
    columns: {id_number: id_number, credit_code: credit_code, start_date: start_date, end_date: end_date, end_reason: end_reason, updated_at: updated_at}
  contribution:
    columns: {id_number: id_number, credit_code: credit_code, insurance: insurance, first_month: first_month, last_month: last_month, updated_at: updated_at}
  benefit:
    columns: {id_number: id_number, kind: kind, province: province, first_month: first_month, last_month: last_month, updated_at: updated_at}
  housing_fund:
    columns: {id_number: id_number, credit_code: credit_code, status: status, updated_at: updated_at}
  employer_year:
    columns: {credit_code: credit_code, insured_year: insured_year, size_class: size_class, months_in_full: months_in_full, premiums: premiums,
              insured_at_start: insured_at_start, insured_at_end: insured_at_end, average_insured: average_insured,
              new_claimants: new_claimants, dispatched: dispatched, excluded_for: excluded_for, updated_at: updated_at}

queries:
  person:
    title: {zh: 登记库人员信息, en: 'Registry, person'}
    sql: SELECT id_number, name, sex, death_date, updated_at FROM person WHERE id_number = :id_number
    tables: [person]
    columns: {id_number: id_number, name: text, death_date: date}
    may_be_empty: [death_date]
    one_row_per: []
  employer_by_name:
    title: {zh: 登记库单位信息（按名称）, en: 'Registry, employer by name'}
    sql: >-
      SELECT credit_code, name, former_name, updated_at FROM employer
      WHERE name = :employer OR former_name = :employer ORDER BY credit_code
    tables: [employer]
    columns: {credit_code: credit_code, name: text}
    may_be_empty: []
    one_row_per: [credit_code]
  employer_record:
    title: {zh: 登记库单位信息, en: 'Registry, employer'}
    sql: SELECT credit_code, name, former_name, renamed_on, updated_at FROM employer WHERE credit_code = :credit_code
    tables: [employer]
    columns: {credit_code: credit_code, name: text, former_name: organisation, renamed_on: date}
    may_be_empty: [former_name, renamed_on]
    one_row_per: []
  jobs:
    title: {zh: 登记库用工记录, en: 'Registry, employment'}
    sql: >-
      SELECT j.credit_code, e.name AS employer_name, e.former_name, j.start_date, j.end_date, j.end_reason, j.updated_at
      FROM employment j LEFT JOIN employer e ON e.credit_code = j.credit_code
      WHERE j.id_number = :id_number ORDER BY j.start_date
    tables: [employment, employer]
    columns: {credit_code: credit_code, employer_name: organisation, former_name: organisation, start_date: date, end_date: date, end_reason: text}
    may_be_empty: [employer_name, former_name, end_date, end_reason]
    one_row_per: [credit_code, start_date]
  staff:
    title: {zh: 登记库单位人员, en: 'Registry, the employer''s staff'}
    sql: >-
      SELECT e.id_number, p.name, p.death_date, e.start_date, e.end_date, e.updated_at FROM employment e
      LEFT JOIN person p ON p.id_number IN (e.id_number, UPPER(e.id_number))
      WHERE e.credit_code = :credit_code ORDER BY e.id_number
    tables: [employment, person]
    columns: {id_number: id_number, name: text, death_date: date, start_date: date, end_date: date}
    may_be_empty: [death_date, end_date]
    one_row_per: [id_number, start_date]
  pension_spans:
    <<: &contributions
      sql: >-
        SELECT insurance, credit_code, first_month, last_month, updated_at FROM contribution
        WHERE id_number = :id_number ORDER BY first_month, last_month
      tables: [contribution]
      columns: {insurance: text, credit_code: credit_code, first_month: month, last_month: month}
      may_be_empty: [credit_code]
      codes:
        insurance:
          pension: [养老, 养老保险, 基本养老保险, 职工养老保险, 职工基本养老保险, 企业养老保险, 企业职工养老保险, 企业职工基本养老保险, 城镇职工基本养老保险, 城镇企业职工基本养老保险]
          unemployment: [失业, 失业保险]
          injury: [工伤, 工伤保险]
          other_insurance: [medical, maternity, 医疗, 医保, 医疗保险, 基本医疗保险, 职工医疗保险, 职工基本医疗保险, 生育, 生育保险]
    title: {zh: 登记库养老缴费记录, en: 'Registry, pension contributions'}
    only: {insurance: pension}
  unemployment_spans:
    <<: *contributions
    title: {zh: 登记库失业保险缴费记录, en: 'Registry, unemployment contributions'}
    only: {insurance: unemployment}
  injury_spans:
    <<: *contributions
    title: {zh: 登记库工伤保险缴费记录, en: 'Registry, work-injury contributions'}
    only: {insurance: injury}
  benefits:
    title: {zh: 登记库待遇记录, en: 'Registry, benefits'}
    sql: >-
      SELECT kind, province, first_month, last_month, updated_at FROM benefit
      WHERE id_number = :id_number ORDER BY first_month
    tables: [benefit]
    columns: {kind: text, province: text, first_month: month, last_month: month}
    may_be_empty: [province, last_month]
    codes:
      kind:
        pension: [resident_pension, 养老, 养老金, 基本养老金, 退休金, 退休费, 养老保险, 养老待遇, 养老保险待遇, 基本养老保险, 基本养老保险待遇, 职工养老金, 职工基本养老金, 企业职工基本养老金,
                  企业职工基本养老保险, 居民养老, 居民养老金, 城乡居民养老金, 城乡居民养老保险, 城乡居民基本养老保险, 机关事业单位养老金]
        unemployment: [失业, 失业金, 失业保险, 失业保险金, 失业保险待遇]
        other_benefit: [injury, maternity, medical, 工伤, 工伤保险, 工伤待遇, 工伤保险待遇, 生育, 生育津贴, 医疗, 医疗保险]
  housing_fund:
    title: {zh: 住房公积金记录, en: Housing fund}
    sql: SELECT credit_code, status, updated_at FROM housing_fund WHERE id_number = :id_number ORDER BY credit_code
    tables: [housing_fund]
    optional: true  # it gives only a note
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
      size_class: text
      months_in_full: count  # paid in full, up to the end of that year
      premiums: amount  # the employer's and the workers' shares, as actually paid
      insured_at_start: count
      insured_at_end: count
      average_insured: amount  # by month, to two decimals
      new_claimants: count
      dispatched: count  # staff sent to other units
      excluded_for: text  # 严重失信 or the like; null if nothing
    may_be_empty: [excluded_for]
    one_row_per: [insured_year]
    codes:
      size_class:
        large: [大, 大型, 大型企业]
        not_large: [中, 小, 微, 中型, 小型, 微型, 中型企业, 小型企业, 微型企业, 小微, 小微企业, 中小微, 中小微企业]
