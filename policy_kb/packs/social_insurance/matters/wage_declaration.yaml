matter: wage_declaration
title: {zh: 年度缴费工资申报, en: Wage declaration}
form: wage_summary
concerns: {insurance: pension}
uses: [intake, papers, sealed_form, employers_papers, appeals, contribution_appeals]
headline: [employer, credit_code]
claimant: [credit_code]
once_per: [declared_year]
required:
  - kind: wage_summary
    clause: OFFICE-PAPERS
    standard: {zh: 填写人数和基数合计，并加盖单位公章。, en: 'with the headcount and total, and bearing the employer''s official seal.'}
  - kind: roster
    clause: OFFICE-PAPERS
    standard: {zh: 逐人列明身份号码、工资总额、月数、月平均工资和基数。, en: 'with each person''s ID number, yearly wage, months, average and base.'}

facts:
  declared_year: {papers: [form]}
  stated_headcount: {papers: [form]}
  stated_base_total: {papers: [form]}

gates:
  - gate: same_year
    papers: [roster]
    asks: subject
    # A roster may be headed with the year whose wages it lists.
    where: "'declared_year' in paper.states"
    that: paper.declared_year in [declared_year, declared_year - 1]
    else: {zh: '是 {paper.declared_year} 年度的，申报的是 {declared_year} 年度', en: 'it is for {paper.declared_year}, and the declaration for {declared_year}'}
    cases:
      - {name: last year's wages, given: {declared_year: 2026, paper: {declared_year: 2025}}, expect: pass}
      - {name: an old roster, given: {declared_year: 2026, paper: {declared_year: 2024}}, expect: fail}
  - gate: last_years_wages
    papers: [roster]
    asks: subject
    that: all(year >= declared_year - 1 for year in paper.column_years) and ('wage_year' not in paper.states or paper.wage_year >= declared_year - 1)
    else: {zh: '所列不是 {declared_year - 1} 年的工资', en: 'the wages that it lists are not those of {declared_year - 1}'}
    cases:
      - {name: last year's, given: {declared_year: 2026, paper: {column_years: [2025, 2026]}}, expect: pass}
      - {name: the year before, given: {declared_year: 2026, paper: {column_years: [2024]}}, expect: fail}
      - {name: said above the table, given: {declared_year: 2026, paper: {column_years: [], wage_year: 2024}}, expect: fail}

define:
  obstacles: {value: "['withdrawal', 'untrue', 'not_for_use', 'wages_left_out']"}
  harmless: {value: "['contract', 'payroll', 'letter']"}  # a letter's signs still count
  year_floor:
    title: {zh: 缴费基数下限, en: Floor of the base}
    value: base_floor(month(declared_year, 7))
    working: {zh: '{declared_year} 年 7 月起的标准', en: 'from July {declared_year}'}
  year_ceiling:
    title: {zh: 缴费基数上限, en: Ceiling of the base}
    value: base_ceiling(month(declared_year, 7))
    working: {zh: '{declared_year} 年 7 月起的标准', en: 'from July {declared_year}'}
  identified: {value: "[row for row in roster if 'id_number' in row.states and valid_id(row.id_number)]"}
  listed_ids: {value: set(row.id_number for row in identified)}
  listed_twice: {value: repeated(row.id_number for row in identified)}
  # An invalid ID number is never used for matching. Its row is reported once, and its name keeps the person from seeming left out.
  unidentified_names: {value: "set(row.name for row in roster if 'id_number' not in row.states or not valid_id(row.id_number))"}
  present_staff: {value: '[member for member in staff if (member.end_date is none or member.end_date > as_of) and member.start_date <= as_of]'}
  staff_ids: {value: set(member.id_number for member in present_staff)}
  staff_names: {value: 'set(pair(member.id_number, member.name) for member in present_staff)'}
  hired_this_year: {value: set(member.id_number for member in present_staff if member.start_date.year >= declared_year)}
  too_many_months:
    value: >-
      set(pair(member.id_number, n) for member in present_staff if member.start_date.year == declared_year - 1
      for n in [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12] if n > 13 - member.start_date.month)
  new_hires:
    value: >-
      [row for row in identified if ('yearly_wage' not in row.states or row.yearly_wage == 0) and row.id_number in hired_this_year]
  with_wages: {value: '[row for row in roster if row not in new_hires] if len(new_hires) > 0 else roster'}
  base_total:
    title: {zh: 名册基数之和, en: Sum of the roster's bases}
    value: sum(row.base for row in roster)
    working: {zh: '{len(roster)} 行之和', en: 'the sum of {len(roster)} rows'}

checks:
  - check: roster.ids
    title: {zh: 名册身份号码有效, en: Every ID number is valid}
    by: data
    clauses: [SS-LAW-58]
    require:
      - for_each: row in roster
        that: "'id_number' in row.states"
        else:
          zh: '{row.place} {row.name}：没有填写可以识别的身份号码。'
          en: '{row.place}, {row.name}: no ID number can be made out.'
      - for_each: row in roster
        where: "'id_number' in row.states"
        that: "'E+' not in row.id_number"
        else:
          zh: '{row.place} {row.name}：号码被存成了数值（{row.id_number}），末几位已丢失。'
          en: '{row.place}, {row.name}: the ID was stored as a number ({row.id_number}) and has lost its last digits.'
      - for_each: row in roster
        where: "'id_number' in row.states and 'E+' not in row.id_number"
        that: valid_id(row.id_number)
        else:
          zh: '{row.place} {row.name}：{row.id_number} 位数、日期或校验码有误。'
          en: '{row.place}, {row.name}: {row.id_number} has a wrong length, date or check digit.'
    holds: {zh: '{len(roster)} 个身份号码均有效。', en: 'All {len(roster)} ID numbers are valid.'}
    otherwise: supplement
    remedy: {zh: 将该列设为文本格式，对照身份证重新录入。, en: 'Format the column as text, and type the numbers again from the ID cards.'}
    cases:
      - {name: valid, given: {roster: [{states: [id_number], id_number: '990101196603120019'}]}, expect: pass}
      - {name: wrong check digit, given: {roster: [{states: [id_number], id_number: '990101196603120010'}]}, expect: fail}
      - {name: a number cell, given: {roster: [{states: [id_number], id_number: '9.90101E+17'}]}, expect: fail}
      - {name: left blank, given: {roster: [{states: []}]}, expect: fail}
      - {name: no roster, given: {}, expect: unknown}

  - check: roster.duplicates
    title: {zh: 名册无重复人员, en: Nobody is listed twice}
    by: data
    clauses: [SS-LAW-60]
    require:
      - for_each: row in identified
        that: row.id_number not in listed_twice
        else: {zh: '{row.place} {row.name}（{row.id_number}）重复出现。', en: '{row.place}, {row.name} ({row.id_number}) is listed more than once.'}
    holds: {zh: '{len(listed_ids)} 个有效号码互不相同。', en: 'The {len(listed_ids)} valid numbers are all different.'}
    otherwise: supplement
    remedy: {zh: 每人只保留一行，并重算合计。, en: 'Keep one row a person, and add up again.'}
    cases:
      - {name: namesakes, given: {identified: [{name: 同名者, id_number: a}, {name: 同名者, id_number: b}]}, expect: pass}
      - {name: twice, given: {identified: [{id_number: a}, {id_number: b}, {id_number: a}]}, expect: fail}

  - check: roster.average
    title: {zh: 月平均工资计算正确, en: The averages are right}
    by: data
    clauses: [SS-LAW-60, OFFICE-BASE]
    require:
      - for_each: row in with_wages
        that: row.yearly_wage >= 0
        else: {zh: '{row.place} {row.name}：年工资总额 {row.yearly_wage} 是负数。', en: '{row.place}, {row.name}: the yearly wage, {row.yearly_wage}, is below zero.'}
      - for_each: row in with_wages
        that: 1 <= row.months_paid <= 12
        else: {zh: '{row.place} {row.name}：月数 {row.months_paid} 不在 1 至 12 之间。', en: '{row.place}, {row.name}: {row.months_paid} months is not from 1 to 12.'}
      - for_each: row in with_wages
        where: 1 <= row.months_paid <= 12
        that: row.average_wage == round(row.yearly_wage / row.months_paid, 2)
        else:
          zh: '{row.place} {row.name}：填 {row.average_wage}，应为 {row.yearly_wage} ÷ {row.months_paid} = {round(row.yearly_wage / row.months_paid, 2)}。'
          en: '{row.place}, {row.name}: {row.average_wage} should be {row.yearly_wage} ÷ {row.months_paid} = {round(row.yearly_wage / row.months_paid, 2)}.'
    holds: {zh: '{len(with_wages)} 行均等于年工资总额 ÷ 月数。', en: 'In all {len(with_wages)} rows it is the yearly wage ÷ the months.'}
    otherwise: supplement
    remedy: {zh: 按实际发放月数重算月平均工资。, en: Work out the average again over the months actually paid.}
    cases:
      - {name: half a fen rounds up, given: {with_wages: [{yearly_wage: 16000.01, months_paid: 2, average_wage: 8000.01}]}, expect: pass}
      - {name: rounded down, given: {with_wages: [{yearly_wage: 16000.01, months_paid: 2, average_wage: 8000.00}]}, expect: fail}
      - {name: no months, given: {with_wages: [{yearly_wage: 0, months_paid: 0, average_wage: 0}]}, expect: fail}
      - {name: below zero, given: {with_wages: [{yearly_wage: -12, months_paid: 12, average_wage: -1}]}, expect: fail}
      - {name: thirteen months, given: {with_wages: [{yearly_wage: 13, months_paid: 13, average_wage: 1}]}, expect: fail}
      - {name: an error cell, given: {with_wages: [{yearly_wage: 12, months_paid: 12, average_wage: unknown}]}, expect: unknown}

  - check: roster.base
    title: {zh: 缴费基数在上下限内, en: The bases keep to the limits}
    by: data
    clauses: [SS-LAW-12, OFFICE-BASE]
    require:
      - for_each: row in with_wages
        that: row.base == clamp(row.average_wage, year_floor, year_ceiling)
        else:
          zh: '{row.place} {row.name}：月平均工资 {row.average_wage}，基数填 {row.base}，应为 {round(clamp(row.average_wage, year_floor, year_ceiling), 2)}。'
          en: '{row.place}, {row.name}: on an average of {row.average_wage} the base is {round(clamp(row.average_wage, year_floor, year_ceiling), 2)}, not {row.base}.'
    holds:
      zh: '{len(with_wages)} 行的基数均为月平均工资，并以 {year_floor} 和 {year_ceiling} 为界。'
      en: 'In all {len(with_wages)} rows the base is the average, held between {year_floor} and {year_ceiling}.'
    otherwise: supplement
    remedy: {zh: '按下限 {year_floor} 元、上限 {year_ceiling} 元更正基数。', en: 'Correct the bases to a floor of {year_floor} and a ceiling of {year_ceiling} yuan.'}
    cases:
      - {name: raised to the floor, given: {declared_year: 2026, with_wages: [{average_wage: 7545.99, base: 7546}]}, expect: pass}
      - {name: left under the floor, given: {declared_year: 2026, with_wages: [{average_wage: 7545.99, base: 7545.99}]}, expect: fail}
      - {name: cut to the ceiling, given: {declared_year: 2026, with_wages: [{average_wage: 37731.01, base: 37731}]}, expect: pass}
      - {name: left over the ceiling, given: {declared_year: 2026, with_wages: [{average_wage: 37731.01, base: 37731.01}]}, expect: fail}
      - {name: last year's floor, given: {declared_year: 2026, with_wages: [{average_wage: 5000, base: 7460}]}, expect: fail}
      - {name: limits not yet published, given: {declared_year: 2027, with_wages: [{average_wage: 9000, base: 9000}]}, expect: unknown}

  - check: roster.registry
    title: {zh: 名册与在职人员一致, en: The roster lists the present staff}
    by: data
    clauses: [ADMIN-9]
    require:
      - for_each: member in present_staff
        that: member.id_number in listed_ids or member.name in unidentified_names
        else: {zh: '在职的{member.name}（{member.id_number}）未列入名册。', en: '{member.name} ({member.id_number}) is on the staff and not on the roster.'}
      - for_each: row in identified
        that: row.id_number in staff_ids
        else:
          zh: '{row.place} {row.name}（{row.id_number}）不是该单位登记的在职人员。'
          en: '{row.place}, {row.name} ({row.id_number}) is not registered as present staff.'
      - for_each: row in identified
        where: row.id_number in staff_ids
        that: pair(row.id_number, row.name) in staff_names
        else:
          zh: '{row.place}：{row.id_number} 的登记姓名不是“{row.name}”。'
          en: '{row.place}: {row.id_number} is not registered to “{row.name}”.'
    holds: {zh: '名册与登记库的 {len(staff_ids)} 名在职人员一致。', en: 'The roster and the registry list the same {len(staff_ids)} people.'}
    otherwise: supplement
    remedy: {zh: 更正名册，或先办理人员增减登记。, en: 'Correct the roster, or first register who has joined or left.'}
    cases:
      - {name: the same, given: &staff {present_staff: [{id_number: a, name: 甲}], identified: [{id_number: a, name: 甲}], unidentified_names: []}, expect: pass}
      - {name: someone left out, given: {<<: *staff, identified: []}, expect: fail}
      - {name: listed with a spoilt number, given: {<<: *staff, identified: [], unidentified_names: [甲]}, expect: pass}
      - {name: another name, given: {<<: *staff, identified: [{id_number: a, name: 乙}]}, expect: fail}
      - {name: a stranger, given: {<<: *staff, identified: [{id_number: a}, {id_number: b}]}, expect: fail}
      - {name: registry unreachable, given: {<<: *staff, present_staff: unknown}, expect: unknown}

  - check: roster.ordinary
    title: {zh: 没有需要另行核定的情形, en: Nobody's base needs settling by hand}
    by: data
    clauses: [OFFICE-BASE, OFFICE-CHRONOLOGY]
    require:
      - for_each: row in new_hires
        that: 'false'
        else:
          zh: '{row.place} {row.name} 是本年新进人员，上年没有工资，基数 {row.base} 未作核对。'
          en: '{row.place}, {row.name} was hired this year and has no wage for the last, so the base of {row.base} was not checked.'
      - for_each: row in identified
        where: "'months_paid' in row.states"
        that: pair(row.id_number, row.months_paid) not in too_many_months
        else:
          zh: '{row.place} {row.name}：按登记的入职日期，上年的工资不足 {row.months_paid} 个月。'
          en: '{row.place}, {row.name}: by the registered start, last year had fewer than {row.months_paid} months of pay.'
      - for_each: row in identified
        where: "'remark' in row.filled"
        that: row.remark
        else: {zh: '{row.place} {row.name} 有备注。', en: '{row.place}, {row.name} has a remark.'}
      - for_each: member in present_staff
        that: member.death_date is none
        else: {zh: '登记库记载{member.name}已于 {member.death_date} 死亡。', en: 'The registry records that {member.name} died on {member.death_date}.'}
      - that: month(as_of) < month(declared_year + 1, 7)
        else: {zh: '申报的 {declared_year} 年度已经结束。', en: 'The year declared, {declared_year}, is over.'}
    holds: {zh: 名册中没有上年无工资的新进人员或已故人员，申报年度尚未结束。, en: 'The roster has no new hire without a wage and nobody who has died, and its year is not over.'}
    otherwise: manual
    remedy: {zh: 新进人员按本地规定核定基数，通常看首月全月工资；其余情形向单位核实。, en: 'Settle a new hire''s base by the local rule, usually on the first full month''s pay. Ask the employer about the rest.'}
    cases:
      - name: all were paid last year
        given: &hired
          as_of: 2026-08-01
          declared_year: 2026
          present_staff: [{id_number: a, start_date: 2026-03-01, death_date: null}]
          identified: [{id_number: a, yearly_wage: 90000, filled: []}]
        expect: pass
      - {name: a new hire, given: {<<: *hired, identified: [{id_number: a, yearly_wage: 0}]}, expect: fail}
      - name: twelve months for a July joiner
        given: {<<: *hired, present_staff: [{id_number: a, start_date: 2025-07-01}], identified: [{id_number: a, yearly_wage: 1, months_paid: 12}]}
        expect: fail
      - {name: a remark that is not understood, given: {<<: *hired, identified: [{id_number: a, yearly_wage: 1, filled: [remark], remark: {written: 奖金另计}}]}, expect: unknown}
      - {name: a year that is over, given: {<<: *hired, as_of: 2027-07-01}, expect: fail}

  - check: roster.total
    title: {zh: 汇总表与名册一致, en: The summary agrees with the roster}
    by: data
    clauses: [SS-LAW-60]
    require:
      - that: stated_headcount == len(roster)
        else: {zh: '汇总表填 {stated_headcount} 人，名册有 {len(roster)} 行。', en: 'The summary says {stated_headcount} people, and the roster has {len(roster)} rows.'}
      - that: stated_base_total == base_total
        else:
          zh: '汇总表的基数合计为 {stated_base_total} 元，名册之和为 {base_total} 元，相差 {abs(stated_base_total - base_total)} 元。'
          en: 'The summary''s total is {stated_base_total} yuan and the roster''s {base_total}, a difference of {abs(stated_base_total - base_total)}.'
    holds: {zh: '均为 {stated_headcount} 人、{base_total} 元。', en: 'Both give {stated_headcount} people and {base_total} yuan.'}
    otherwise: supplement
    remedy: {zh: 按更正后的名册重填汇总表并盖章。, en: 'Fill in the summary again from the corrected roster, and seal it.'}
    cases:
      - {name: agree, given: &totals {roster: [{base: 7546}, {base: 8000.10}], stated_headcount: 2, stated_base_total: 15546.10}, expect: pass}
      - {name: one more head, given: {<<: *totals, stated_headcount: 3}, expect: fail}
      - {name: a fen out, given: {<<: *totals, stated_base_total: 15546.11}, expect: fail}
