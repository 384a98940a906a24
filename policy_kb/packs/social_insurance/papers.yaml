# Kinds of paper. A heading near the top counts 5 and each cue 1; a page needs 3, and more than any other kind.
papers:
  retirement_form:
    title: {zh: 退休审批表, en: Retirement form}
    standing: applicant
    headings: ['(退休|养老金|养老(保险)?待遇).{0,12}[表单]$']
    unless: 公示|告知|补缴|时间(申请|确认|选择)|意愿
    cues: ['退休.{0,4}(年月|时间|日期|月份)', 岗位|工种|职务, '缴.{0,4}(月数|年限)', '信用代码|单位.{0,3}章']
    fields: [name, id_number, employer, credit_code, birth_month, post, retirement_month, paid_months, dated]
    cites: true
  id_card:
    title: {zh: 身份证复印件, en: ID copy}
    standing: applicant
    headings: ['^(中华人民共和国)?(居民|临时居民)?身份证(正反?面|人像面)?(复印件|影印件|扫描件)?$', 社会保障卡$]
    cues: [民族, 住址, 公民身份号码|社会保障号码, '出生\d{4}年']
    fields: [name, id_number, birth_month]
  id_card_back:
    title: {zh: 身份证背面, en: Back of the ID card}
    standing: applicant
    headings: ['^(中华人民共和国)?居民身份证$']
    cues: [签发机关, 有效期限, 公安]
  personnel_record:
    title: {zh: 档案记载, en: Personnel-file record}
    standing: employer
    headings:
      - (招工|招收|招用|录用|入伍|应征|入团|入党|转正|定级|调资|升级|晋级|工资调整|调整工资|履历|学徒|分配|毕业生|入厂|入职|人事|档案|知青|退伍).{0,12}[表卡]$
      - ^(企业)?(职工|工人|干部|员工|新工人)(基本情况|情况|信息)?登记[表卡]$
    unless: 退休|失业|补缴|申报
    cues: [出生|生日, 文化程度|学历, 籍贯|出身|成分|政治面貌]
    fields: [name, birth_month, made]
    sentences: ['(?:生于|出生于)<birth_month>', '<birth_month>出?生']
    dated_by: made
  early_notice:
    title: {zh: 弹性提前退休书面告知, en: Written notice of early retirement}
    standing: applicant
    headings: ['退休.{0,8}(告知|申请|声明|意愿|确认|通知|承诺|报告)[书函单]?$', '退休(时间|意愿).{0,4}表$', '^(书面)?告知[书函]$']
    cues: [提前退休|提前办理退休|弹性, 自愿|本人(选择|决定|申请), 告知|致|特此]
    fields: [name, id_number, retirement_month, dated]
    sentences:
      - (?:退休(?:时间|年月|日期|月份)[为是定在于:]*)<retirement_month>
      - (?:于|在|自|从)<retirement_month>(?:起|开始)?(?:办理|正式|弹性|提前)*退休
    cites: true
  certificate:
    title: {zh: 参保缴费证明, en: Certificate of contributions}
    standing: agency
    in_order_when: any('公司' not in seal.text for seal in paper.seals)
    headings: ['(参保|缴费|缴纳|社保|保险|权益).{0,10}(证明|凭证|记录单?|权益单|对账单|查询单|证明[书单]|清单)$']
    unless: 解除|终止|离职|工资|申报|补缴
    cues: [险种|养老保险|失业保险, '缴.{0,6}(月数|年限|个月)', '(社会保险|社保).{0,8}(中心|局|机构)', 出具|打印|特此证明]
    fields: [name, id_number, insurance, paid_months, dated]
    sentences:
      - (?:累计|共计?|合计)(?:已|实际)?(?:缴费|缴纳|参保|实缴|缴)?[^\d。;,\n]{0,14}?<paid_months>(?<=[月年])
      - (?:缴费|缴纳|实缴)(?:月数|年限)?[为共计达满]*<paid_months>(?<=个月)
      - (?:参加|缴纳)<insurance>保险

  arrears_form:
    title: {zh: 补缴申请表, en: Arrears form}
    standing: applicant
    headings: ['(补缴|补交|欠费|欠缴|补费|漏缴).{0,14}[表单]$']
    unless: 工资(发放|明细|表)|花名册
    cues: [本金, 滞纳金, 大写, 信用代码]
    fields: [name, id_number, employer, credit_code, employment_start, period_start, period_end,
             stated_principal, stated_late_fee, stated_total, total_in_words, dated]
    cites: true
  contract:
    title: {zh: 劳动合同, en: Employment contract}
    standing: employer
    headings: ['(劳动|聘用|用工|聘任|雇佣|劳务)(合同|协议)(书|文本)?$']
    unless: 解除|终止|证明
    cues: [甲方, 乙方|劳动者, 期限|聘期|合同期, 工作(地点|时间|内容|岗位)|报酬|试用期]
    fields: [name, id_number, employment_start, contract_end, dated]
    ignore: 试用期[^。;,\n]*
    sentences:
      - (?:自|从)<employment_start>(?:起|开始|始)?(?:生效|履行|执行)?,?(?:至|到|[-—~]+)<contract_end>
      - <employment_start>(?:起|开始)?,?(?:至|到|[—~]+)<contract_end>
      - (?:自|从|于)<employment_start>(?:起|开始|生效|入职|到岗|建立|进入|到[^。,]{0,6}(?:工作|报到|上班))
      - (?:起始|开始|生效|入职|用工|起)(?:日期?|时间|之日)[为是:]?<employment_start>
      - (?:至|到|于)<contract_end>(?:止|终止|届满|到期|期满|结束|为止)
      - (?:终止|届满|到期|截止|结束)(?:日期?|时间|之日)[为是:]?<contract_end>
      - (?:为|订立|签订|属于?)<open_ended>合同
  payroll:
    title: {zh: 工资表, en: Payroll}
    standing: employer
    headings: ['(工资|薪资|薪酬|薪金|薪水|报酬).{0,8}(表|单|册|台账|明细|记录|凭据|凭证|条)$']
    unless: 申报|缴费|基数|调整|定级|升级|社保
    cues: [应发|应付|税前|应得, 实发|实付|实领|税后, 基本工资|岗位工资|底薪|奖金|绩效|津贴, 月份|年月|所属]
    fields: [name, wage_month]
    columns: [name, wage_month, gross_wage]
    sentences: ['<wage_month>(?:职工|员工)?(?:工资|薪资)']
  letter:
    title: {zh: 单位情况说明, en: Employer's letter}
    standing: employer
    headings: ['(说明|报告|请示|申请书?|函|陈述)$']
    unless: 退休|离职|解除|终止|审计|失业
    cues: [补缴|补交|补足, 我(单位|公司|司|厂)|本(单位|公司), '未.{0,8}缴|漏缴|欠缴', '(中心|局|机构):']
    fields: [dated]
    cites: true
  award:
    title: {zh: 生效法律文书, en: Award or judgment}
    standing: award
    in_order_when: paper.sealed and paper.in_effect
    headings: ['(裁决|判决|调解|裁定)书$']
    cues: [被申请人|被告, 裁决|判决|调解, 仲裁(委|院)|法院, '本[委院庭]']
    fields: [dated]
    # What a party alleged, and what will happen if nobody appeals, are not findings.
    ignore: >-
      [^。;,:\n]*(主张|辩称|诉称|声称|请求|抗辩|所称)[^。;\n]*?(?=[。;\n]|(现|本[委院庭])?(裁决|判决|认定|查明))|
      (如不服|不服本|逾期|期满不)[^。\n]*
    sentences:
      - (?:裁决|判决|调解协议|协议|裁定)(?:如下|结果|主文|内容|事项)?[:,]\n?<involuntary>(?=[。\n]|$)
      - (?:确认|认定|认为|查明)[:,]?<involuntary>(?=[。;\n]|$)
      - (?:^|(?<=[。;\n]))<involuntary>(?=[。;\n]|$)
      - (?:^|(?<=[。;\n]))<in_effect>(?=[。;\n]|$)
  order:
    title: {zh: 审计或监察文书, en: Audit or inspection order}
    standing: award
    in_order_when: paper.sealed
    headings: ['(审计|监察|稽核|责令|行政处理|限期).{0,12}(决定|指令|意见|通知|报告)书?$']
    cues: [审计|监察|稽核, 责令|限期]
    fields: [dated]

  wage_summary:
    title: {zh: 缴费工资申报汇总表, en: Wage declaration summary}
    standing: applicant
    headings: ['(工资|基数|缴费|申报).{0,10}(汇总|总表)', '(工资|基数).{0,6}(申报|核定|承诺|确认|申请|报告)[表书单]$']
    unless: 明细|名册|名单|清册|发放
    cues: ['人数|职工总?数', 基数|缴费工资, 年度|年份, 信用代码]
    fields: [employer, credit_code, declared_year, stated_headcount, stated_base_total, dated]
    sentences: ['<declared_year>(?:社保|缴费)?年度']
    cites: true
  roster:
    title: {zh: 缴费工资明细名册, en: Roster}
    standing: applicant
    headings: ['名册|清册|名单', '(申报|缴费|基数).{0,8}(明细|清单|一览|台账)', '(职工|员工|人员).{0,6}(工资|基数).{0,4}(申报|核定)表$']
    unless: 汇总
    cues: [平均|月均, 基数|缴费工资, 月数, 姓名.*(身份|证件|保障号)|(身份|证件|保障号).*姓名]
    columns: [name, id_number, months_paid, yearly_wage, average_wage, base]

  claim_form:
    title: {zh: 失业保险金申领表, en: Unemployment claim form}
    standing: applicant
    headings: ['失业.{0,14}[表单]$', '失业.{0,8}申[请领]书$']
    cues: ['(失业|停保|离职|解除).{0,6}(原因|事由)', '(失业|离职).{0,2}(时间|日期)', '原.{0,3}单位', '申[请领]人|本人签']
    fields: [name, id_number, involuntary, dated]
    cites: true
  termination_proof:
    title: {zh: 解除（终止）劳动合同证明, en: Termination proof}
    standing: employer
    in_order_when: paper.sealed
    headings: ['(解除|终止|离职|退工|辞退|解聘).{0,14}(证明书?|通知[书单]?|单|决定书?|协议书?)$']
    unless: 申领
    cues: [解除|终止|离职|退工, 原因|事由, 证明, 我(单位|公司|司)|本(单位|公司)|入职]
    fields: [name, id_number, involuntary, dated]
    sentences:
      - (?:原因|事由|理由|情形)[为是系:]+<involuntary>(?=[。;\n]|$)
      - (?<!原)(?:因|由于|系)<involuntary>(?=[。;\n]|$)
      - (?:^|(?<=[。;\n]))<involuntary>(?=[。;])
