# Kinds of paper. A heading near the top counts 5 and each cue 1; a page needs 3, and more than any other kind.
# A table with all of a kind's columns counts 1 a column. Headings overlap on purpose: the body then decides.
papers:
  retirement_form:
    title: {zh: 退休审批表, en: Retirement form}
    standing: applicant
    headings: ['(退休|养老金|养老(保险)?待遇).{0,12}[表单]$', '(退休|养老金|养老(保险)?待遇).{0,6}(申[请报领]|审批|核准)书$']
    unless: 公示|告知|补缴|时间(申请|确认|选择)|意愿|(弹性|提前|自愿).*书
    cues: ['退休.{0,4}(年月|时间|日期|月份)', 岗位|工种|职务, '缴.{0,4}(月数|年限)', '信用代码|单位.{0,3}章']
    fields: [name, id_number, employer, credit_code, birth_month, post, retirement_month, paid_months, work_start, dated, received]
    sentences:
      - (?:退休|申[请报])(?:类别|类型|种类|性质|方式|原因)[:\n]*<special_work>(?=\n|$|是否)
      - 是否.{0,4}特殊工种(?:提前|退休|人员|岗位|工作)*[:?\n]*<special_work>(?=\n|$)
      - 特殊工种(?:性质|名称|类别)[:\n]*<special_work>(?=\n|$)
      - (?:^|\n)<special_work>(?:提前)?退休(?:审批|申请|申报|核准|审核)表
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
      - (职工|工人|干部|员工|人员|就业|用工|调动|工作|合同制|青年|学生|工资).{0,8}(登记|审批|呈批|呈报|审查|审核|情况|信息|鉴定|考核)[表卡]$
      - (招工|录用|入伍|转正|定级).{0,6}(通知|志愿|审批|登记)[书单]$|档案.{0,2}(摘[录抄]|材料|记[录载])$
    unless: 退休|失业|补[缴交费]|申报|申领|待遇|养老|保险|社保|缴费|基数|发放|离职
    cues: [出生|生日, 文化程度|学历, 籍贯|出身|成分|政治面貌]
    fields: [name, birth_month, made]
    sentences: ['(?:生于|出生于)<birth_month>', '<birth_month>出?生']
    dated_by: made
  early_notice:
    title: {zh: 弹性提前退休书面告知, en: Written notice of early retirement}
    standing: applicant
    headings: ['退休.{0,8}(告知|申请|声明|意愿|确认|通知|承诺|报告|说明|选择|意向|函)[书函单信]?$', '退休(时间|意愿|告知).{0,4}表$',
               '^(书面|个人|本人)*(告知|声明|申请)[书函]?$']
    cues: ['提前.{0,12}退休|弹性', '自愿|(本人|我).{0,30}(选择|决定|申请|希望)', 告知|致|特此, '退休.{0,12}。']
    fields: [name, id_number, retirement_month, dated]
    # The statutory month is often named beside the one chosen.
    ignore: (法定|原定|本应|原应)[^,;。\n]*
    sentences:
      - (?:退休(?:的)?(?:时间|年月|日期|月份)[选确拟]?[为是定在于:]*)<retirement_month>
      - <retirement_month>(?:底|末|初)?(?:起|开始)?(?:办理|正式|弹性|提前|申请|实行)*(?:退休|领取)
      - (?:提前[至到]|定[在于为]|选择|选定)<retirement_month>
    cites: true
  late_agreement:
    title: {zh: 弹性延迟退休协议, en: Agreement to retire late}
    standing: employer
    headings: ['(延迟|延后|推迟|延期)退休.{0,6}(协议|约定|合同)书?$']
    cues: ['(延迟|延后|推迟|延期).{0,4}退休']
    fields: [name, id_number, dated]
    ignore: (法定|原定|本应|原应)(退休)?(时间|年月|日期|月份|年龄)?[为是于在:]*[\d年月日./-]+
    sentences:
      - (?:延迟|延后|推迟|延期)[^。;\n]{0,40}?(?:至|到)<agreed_month>
      - 退休(?:的)?(?:时间|年月|日期|月份)[确约]?[为是定在于:\n]*<agreed_month>(?![起至到])
      - <agreed_month>(?:底|末)?(?:办理|正式)*退休
  special_work_record:
    title: {zh: 特殊工种材料, en: Record of hazardous work}
    standing: employer
    headings: ['(特殊工种|特岗|特繁).{0,12}(公示[表书单]?|认定表|证明书?|记录[表卡]?)$']
    unless: 缴费|参保|保险|解除|终止|离职|退休(?!.*公示)
    cues: [特殊工种|特岗|特繁, 井下|高空|高温|繁重|有毒|有害]
    fields: [name, id_number]
  certificate:
    title: {zh: 参保缴费证明, en: Certificate of contributions}
    standing: agency
    in_order_when: any('公司' not in seal.text for seal in paper.seals)
    headings: ['(参保|缴费|缴纳|社保|保险|权益).{0,10}(证明|凭证|记录单?|权益单|对账单|查询单|证明[书单函]|清单|(核定|确认|情况|告知|信息|明细|记录|查询)[单表书]|查询结果)$']
    unless: 解除|终止|离职|工资|申报|补缴|基数|待遇|退休
    cues: [险种|养老保险|失业保险, '缴.{0,6}(月数|年限|个月)', '(社会保险|社保).{0,8}(中心|局|机构)', 出具|打印|特此证明]
    fields: [name, id_number, insurance, paid_months, dated]
    ignore: '[^,;。\n]*(中断|欠缴|有效期|内有效|最低)[^,;。\n]*'
    sentences:
      - (?:累计|共计?|合计)(?:已|实际)?(?:缴费|缴纳|参保|实缴|缴)?[^\d。;,\n]{0,14}?<paid_months>(?<=[月年])
      - (?:缴费|缴纳|实缴)(?:月数|年限)?[为共计达满]*<paid_months>(?<=个月)
      - (?:缴费|缴纳|实缴|累计)总?月数[为共计达是]+<paid_months>
      - (?:缴|参保)[^\d。;\n]{0,14}?<paid_months>(?<=个月)
      - (?:参加|缴纳)<insurance>保险

  arrears_form:
    title: {zh: 补缴申请表, en: Arrears form}
    standing: applicant
    headings: ['(补缴|补交|欠费|欠缴|补费|漏缴|清缴|补收|追缴|补办|补申?报|补登).{0,14}([表单]|申[请报]书)$']
    unless: 工资(发放|明细|表)|花名册
    cues: [本金, 滞纳金, 大写, 信用代码]
    fields: [name, id_number, employer, credit_code, employment_start, period_start, period_end,
             stated_principal, stated_late_fee, stated_total, total_in_words, dated]
    cites: true
  contract:
    title: {zh: 劳动合同, en: Employment contract}
    standing: employer
    headings: ['(劳动|聘用|用工|聘任|雇佣|劳务)(合同|协议|契约)(书|文本)?$', '^(合同书?|聘书)$']
    unless: 解除|终止|证明
    cues: [甲方|用人单位|聘用单位, 乙方|劳动者|受聘, 期限|聘期|合同期, 工作(地点|时间|内容|岗位)|报酬|试用期]
    fields: [name, id_number, employment_start, contract_end, dated]
    ignore: 试用期[^。;,\n]*
    sentences:
      - (?:自|从)<employment_start>(?:起|开始|始)?(?:生效|履行|执行)?,?(?:至|到|[-—~]+)<contract_end>
      - <employment_start>(?:起|开始)?,?(?:至|到|[—~]+)<contract_end>
      - (?:自|从|于)<employment_start>(?:起|开始|始|正式)?(?:起|开始|生效|入职|到岗|上岗|建立|进入|受聘|聘用|录用|[到在来][^。,]{0,6}(?:工作|报到|上班))
      - (?:起始|开始|生效|入职|用工|起)(?:日期?|时间|之日)[为是:]?<employment_start>
      - (?:至|到|于)<contract_end>(?:止|终止|届满|到期|期满|结束|为止)
      - (?:终止|届满|到期|截止|结束)(?:日期?|时间|之日)[为是:]?<contract_end>
      - (?:期限?|有效|履行|合同)(?:至|到|截至)<contract_end>
      - (?:起始于|始于|起于|生效于)<employment_start>
      - (?:终止于|止于|届满于|结束于)<contract_end>
      - (?:为|订立|签订|属于?)<open_ended>合同
  payroll:
    title: {zh: 工资表, en: Payroll}
    standing: employer
    headings: ['(工资|薪资|薪酬|薪金|薪水|报酬).{0,8}(表|单|册|台账|明细|记录|凭据|凭证|条|流水|一览|情况)$']
    unless: 申报|缴费|基数|调整|定级|升级|社保
    cues: [应发|应付|税前|应得, 实发|实付|实领|税后, 基本工资|岗位工资|底薪|奖金|绩效|津贴, 月份|年月|所属]
    fields: [name, wage_month]
    columns: [name, wage_month, gross_wage]
    sentences: ['<wage_month>(?:职工|员工)?(?:工资|薪资)']
  letter:
    title: {zh: 单位情况说明, en: Employer's letter}
    standing: employer
    headings: ['(说明书?|报告书?|请示|申请书?|函|陈述书?|汇报)$', '(补缴|欠缴|漏缴).{0,10}(承诺书|声明|证明)$', '^(单位|公司)(声明|承诺书)$']
    unless: 退休|离职|解除|终止|审计|失业|^(?!.*(逾期|超期|延期|延长)).*工伤认定申请书?$|事故(调查|情况|经过)?报告|稳岗
    cues: ['(补缴|补交|补足).{0,30}。', 我(单位|公司|司|厂)|本(单位|公司), '未.{0,8}缴|漏缴|欠缴', '(中心|局|机构):']
    fields: [dated]
    cites: true
  award:
    title: {zh: 生效法律文书, en: Award or judgment}
    standing: award
    in_order_when: paper.sealed and paper.in_effect
    headings: ['(裁决|判决|调解|裁定)书$']
    cues: [被申请人|被告, 裁决|判决|调解, 仲裁(委|院)|法院, '本[委院庭]']
    fields: [dated]
    # What a party alleged, a resignation that is only mentioned, and what will happen if nobody appeals are not findings.
    ignore: >-
      [^。;,:\n]*(驳回[^。;\n]*其[他余]|主张|(?<!名)称|请求(?![。;])|抗辩|(申请人|[原被]告|单位|公司)方?(认为|表示|陈述|提交|提供|出示))
      [^。;\n]*?(?=[。;\n]|$|(现|本[委院庭])?(裁决|判决|认定|查明))|
      (?<![^。;\n])[^。;\n]*(不予采[信纳]|不属实|不能?成立|不予认[定可]|缺乏[^。;,\n]{0,4}[依证]据|证据不足|事实不符)|
      (?<![^。;\n])(?![^。;\n]*([认裁]定|确认|查明|认为|[裁判]决|非|不[是属系]|被迫|欠))[^。;\n]*辞职[^。;\n]*|
      (如不服|不服本|逾期|期满不)(?![^。\n]*已[^。\n]{0,16}效)[^。\n]*
    sentences:
      - (?:裁决|判决|调解协议|协议|裁定)(?:如下|结果|主文|内容|事项)?[:,]\n?<involuntary>(?=[。\n]|$)
      - (?:确认|认定|认为|查明)[:,]?<involuntary>(?=[。;\n]|$)
      - (?:^|(?<=[。;\n]))<involuntary>(?=[。;\n]|$)
      - (?:^|(?<=[。;\n]))<in_effect>(?=[。;\n]|$)
      - <brought>[^。;\n\d]{0,24}?(?:申请(?:劳动)?仲裁|提[出起](?:劳动)?仲裁|提起(?:民事)?诉讼|起诉|立案|受理)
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
    headings: ['(工资|基数|缴费|申报).{0,10}(汇总|总表)', '(工资|基数).{0,6}(申报|核定|承诺|确认|申请|报告|调整|审核|备案|登记|统计)[表书单]$']
    unless: 明细|名册|名单|清册|发放
    cues: ['人数|职工总?数', 基数|缴费工资, 年度|年份, 信用代码]
    fields: [employer, credit_code, declared_year, stated_headcount, stated_base_total, dated]
    sentences: ['<declared_year>(?:社保|缴费)?年度']
    cites: true
  roster:
    title: {zh: 缴费工资明细名册, en: Roster}
    standing: applicant
    headings: ['名册|清册|名单', '(申报|缴费|基数).{0,8}(明细|清单|一览|台账|附表)', '(职工|员工|人员|个人).{0,6}(工资|基数).{0,4}(申报|核定)表$']
    unless: 汇总
    cues: [平均|月均, 基数|缴费工资, 月数, 姓名.*(身份|证件|保障号)|(身份|证件|保障号).*姓名]
    columns: [name, id_number, months_paid, yearly_wage, average_wage, base]

  claim_form:
    title: {zh: 失业保险金申领表, en: Unemployment claim form}
    standing: applicant
    headings: ['失业.{0,14}[表单]$', '失业.{0,8}申[请领]书$']
    unless: 稳岗|稳定岗位
    cues: ['(失业|停保|离职|解除).{0,6}(原因|事由)', '(失业|离职).{0,2}(时间|日期)', '原.{0,3}单位', '申[请领]人|本人签']
    fields: [name, id_number, involuntary, dated, received]
    cites: true
  termination_proof:
    title: {zh: 解除（终止）劳动合同证明, en: Termination proof}
    standing: employer
    in_order_when: paper.sealed
    headings: ['(解除|终止|离职|退工|辞退|解聘).{0,14}(证明[书信函]?|通知[书单函]?|单|决定书?|协议书?|确认书|告知[书函]|说明|备案表)$',
               &employment_proof '(劳动关系|人事关系|工作|用工|任职|在职)证明[书信]?$']
    unless: 申领|失业|^(?!.*(解除|终止|离职|退工|辞退|解聘)).*(参保|缴费|保险|社保|特殊工种)
    cues: [解除|终止|离职|退工, 原因|事由, 证明, 我(单位|公司|司)|本(单位|公司)|入职]
    fields: [name, id_number, involuntary, dated]
    sentences:
      - (?:原因|事由|理由|情形)[为是系:]+<involuntary>(?=[。;\n]|$)
      - (?<![原关联])(?:因(?!此)|由于|系)<involuntary>(?=[。;\n]|$)
      - (?:^|(?<=[。;\n]))<involuntary>(?=[。;])

  # Three cues make a kind without its heading, so these have few, or only words that no other paper uses.
  injury_form:
    title: {zh: 工伤认定申请表, en: Work-injury application}
    standing: applicant
    headings: ['工伤认定.{0,4}(申请|申报|登记)[表书]?$', 工伤(申请|申报)表$]
    unless: 逾期|超期|延期|延长|撤回|撤销
    cues: [受伤害职工, '事故(发生)?(时间|地点)', 受伤害?(部位|经过), 职业病名称|接触职业病]
    fields: [injured, applicant, applicant_role, id_number, employer, accident_date, diagnosed, dated, received]
    sentences:
      # 用人单位 is a label elsewhere on the form, and a value here.
      - 与[^\n]{0,8}关系[:\n]*<applicant_role>(?=\n|$|填表)
      - 经过[^\d。]{0,16}<accident_date>
    cites: true
  diagnosis:
    title: {zh: 诊断证明书, en: Medical diagnosis}
    standing: agency
    headings: ['(诊断|疾病|伤情|病情|伤病)证明[书单]?$|诊断书$']
    unless: 职业病
    cues: [诊断, 科室|医师|门诊|住院]
    fields: [name, id_number]
  disease_diagnosis:
    title: {zh: 职业病诊断证明书, en: Diagnosis of an occupational disease}
    standing: agency
    headings: ['职业病(诊断|鉴定).{0,4}(证明|书)$']
    cues: [职业病, (诊断|鉴定)(结论|机构|医师)]
    fields: [name, id_number, diagnosed, dated]
  # It shares headings with the termination proof, and wins where nothing is said of an end.
  work_proof:
    title: {zh: 劳动关系证明材料, en: Proof of employment}
    standing: employer
    headings: [*employment_proof, '^(职工|员工)?工作证$|考勤(表|记录)$']
    unless: 解除|终止|离职|退工|参保|缴费|保险|社保|工资|薪|特殊工种
    cues: [证明, 我(单位|公司|司)|本(单位|公司)|入职, '\A(?![\s\S]*(解除|终止|离职|退工))[\s\S]{0,60}(关系|工作|用工|任职|在职)证明']
    fields: [name, id_number]
  accident_report:
    title: {zh: 事故报告或认定书, en: Accident report}
    standing: employer
    headings: ['事故(调查|情况|经过)?报告[书表单]?$|事故(责任)?(认定书|证明)$']
    cues: [事故]

  refund_form:
    title: {zh: 稳岗返还申请表, en: Job-retention refund form}
    standing: applicant
    headings: ['(稳岗|稳定岗位).{0,16}([表单]|申[请报]书)$']
    unless: 名单|名册|清单|明细|分配
    cues: [稳岗|稳定岗位, 裁员率, 划型|返还(金额|比例)]
    fields: [employer, credit_code, stated_premiums, refund_claimed, dated, received]
    cites: true
  dispatch_list:
    title: {zh: 劳务派遣人员名单, en: List of dispatched staff}
    standing: applicant
    headings: ['派遣(人员|员工|职工|用工).{0,6}(名单|名册|清册|清单|明细表?)$']
    unless: 基数|工资|薪|缴费|申报
    cues: [派遣, 用工单位]
