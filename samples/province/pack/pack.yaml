# 虚构省 is an invented province. Its figures, tables and codes are invented too, and are no office's.
pack: {format: 1, name: invented_province, title: {zh: 虚构省社会保险, en: 'Social insurance, invented province'}, extends: social_insurance, region: 虚构}

tables:
  person:
    name: 人员信息
    columns: {id_number: 公民身份号码, name: 姓名, sex: 性别, death_date: 死亡日期}
    empty: [0]
  employer:
    name: 单位信息
    columns: {credit_code: 统一社会信用代码, name: 单位名称, former_name: 曾用名, renamed_on: null}
  employment:
    name: 用工登记
    columns: {id_number: 公民身份号码, credit_code: 统一社会信用代码, start_date: 入职日期, end_date: 离职日期, end_reason: 离职原因}
    empty: [99991231]
    codes:
      end_reason: {合同期满: [11], 被单位辞退: [12], 个人辞职: [21]}
  contribution:
    name: 缴费明细
    # A row a month: one column is both ends of the span.
    columns: {id_number: 公民身份号码, credit_code: 统一社会信用代码, insurance: 险种, first_month: 费款所属期, last_month: 费款所属期}
    codes:
      insurance: {pension: [110], unemployment: [210], injury: [410], other_insurance: [310, 510]}
  benefit:
    name: 待遇信息
    columns: {id_number: 公民身份号码, kind: 待遇类别, province: 发放地, first_month: 开始年月, last_month: 终止年月}
    empty: [999912]
    codes:
      kind: {pension: [1], unemployment: [2], other_benefit: [3]}
  housing_fund:
    name: 公积金
    columns: {id_number: 公民身份号码, credit_code: 统一社会信用代码, status: 缴存状态}
    codes:
      status: {正常: [1], 欠缴: [2]}

parameters:
  base_floor:
    regions:
      虚构: [{since: 2025-07-01, until: 2027-06-30, value: 4000}]
  base_ceiling:
    regions:
      虚构: [{since: 2025-07-01, until: 2027-06-30, value: 20000}]
