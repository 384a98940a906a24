# What papers state. A label is known by its key words and the type of value beside it, never by its exact wording.
fields:
  name:
    title: {zh: 姓名, en: Name}
    type: person
    labels:
      - 姓名|名字
      - >-
        ^(参保|申请|申领|补缴|缴费|退休|失业|被?保险|被?聘用?|受聘|受雇|离职|应聘|告知|声明|权益|领取|被证明|被录用)(人员?|职工|员工|者|对象|方(?!式))
        (?!所|单|类|身|意|签|性别|[住地]址|电话|联系|[基信情登]|证|岗|出生|数|原|现)
      - ^(职工|员工|劳动者|乙方|雇员|人员|本人|工人)名?$
      - (申请人|申领人|本人|职工|劳动者|乙方)签[字名]
      - ^申报人(?!数)
    unless: 经办|联系|填[报表]|负责|法定|法人|代[表理办]|审核|制表|家属|配偶|父|母|曾用|被申请|开户|户名|介绍|单位名|仲裁员
  id_number:
    title: {zh: 公民身份号码, en: ID number}
    type: id_number
    labels: [身份证|身份号|社会保障号, 证件号|证件编号|证号|社保号|保障号|身份(编|代码|识别|标识)|证件$]
    unless: 经办|联系|填[报表]|负责|法定|法人|代[表理办]|配偶|家属|类型|种类
    unlabelled: unique
  employer:
    title: {zh: 单位名称, en: Employer}
    type: organisation
    labels:
      - (单位|企业|公司|机构|雇主)(名称|全称)|(用人|用工|工作|参保|缴费|申报|申请|所在|填报|呈报|就职|聘用|任职|补缴|所属|服务|供职|报送)(单位|企业|公司)
      - ^(原|现)?(单位|企业|公司|雇主|甲方|用人方|用工方|缴费人)名?$
    unless: 代码|编号|编码|地址|电话|意见|性质|类型|经办机构|缴纳|部分|负责人|联系人|原因
  credit_code:
    title: {zh: 统一社会信用代码, en: Credit code}
    type: credit_code
    labels: [信用代码|信用号|信用编|统一代码, 纳税人识别|税号|(单位|企业|机构)代码, '代码|信用码|识别[号码]']
    unlabelled: unique
  dated:
    title: {zh: 落款日期, en: Date of the paper}
    type: date
    labels:
      - (填表|填报|填写|申请|申报|申领|出具|开具|开证|打印|签发|制表|落款|签署|签字|签订|呈报|报送|提交|办理|告知|发证|证明|查询|盖章|生成|核发|出证|制发|填制|递交|上报|签章|签名)(日期|时间|日$|于)
      - ^(日期|时间)$|(登记|受理)(日期|时间)
      - (截至|截止|统计)(日期|时间)
    unless: 退休(?!申[请报]日)|离职|失业(?!.*申[请领])|出生|入职|补缴(?!申[请报])|工作|用工|解除|终止|退工|停保|起|有效|到期
    unlabelled: own_line
  received:
    title: {zh: 收件日期, en: Date of receipt}
    type: date
    labels: ['(收件|收到|接收|接件|收文|签收).{0,4}(日期|时间)', 受理(日期|时间)]
    unless: 档案|通知|决定

  birth_month:
    title: {zh: 出生年月, en: Month of birth}
    type: month
    labels: [出生|生日|生年|生于]
    unless: 出生地
  made:
    title: {zh: 档案形成时间, en: When the record was made}
    type: month
    labels:
      - (填表|填报|填写|登记|建档|制表|形成|记载|立卷|归档|建表|造册)(日期|时间|年月|于)
      - ^(日期|时间)$|(审批|批准|招工|招收|录用|入伍|定级|转正|办理|签署)(日期|时间|年月)
    unless: 出生|工作|毕业|入[党团学]
    unlabelled: own_line
  post:
    title: {zh: 退休时岗位, en: Post at retirement}
    labels: ['岗位|[现任在]岗|岗别', '职务|职位|工种|职别|任职|(人员|职工|员工|个人|用工|本人)(身份(?!证|号)|类[别型]|性质)|身份(类|性质|$)']
    unless: 特殊工种|工资
    meanings:
      - {words: 非管理|非干部, value: worker}
      - {words: (管理|干部|经理|主管|总监).*(工人|生产|操作)|(工人|生产|操作).*(管理|干部|经理|主管|总监), value: null}
      - {words: 管理|干部, value: managerial}
      - {words: 工人|工勤|生产|操作|普工|一线, value: worker}
  retirement_month:
    title: {zh: 申请退休年月, en: Month asked for}
    type: month
    labels:
      - (申请|拟|选择|计划|选定|要求|办理|希望|预计|自选).{0,4}退休
      - 退休.{0,4}(年月|时间|日期|月份|月$|时点)
      - (待遇|养老金|领取).{0,4}(起|开始)|起领|起[始发].{0,4}(待遇|养老金)|(开始|申请)(领取|享受)
      - 退休(于|自)?$|退休起|拟退
    unless: 法定|类别|类型|岗位|职务|最早|年龄|退休(申请|申报|审批)日|原退休|单位|月数|年限
  agreed_month:
    title: {zh: 约定的退休年月, en: Month agreed}
    type: month
  work_start:
    title: {zh: 参加工作时间, en: First went to work}
    type: month
    labels: [参加工作|参工]
    unless: 单位|年限|地
  # It has no label, since the options beside such a label are full of other fields' key words.
  special_work:
    title: {zh: 按特殊工种申请, en: Hazardous work is claimed}
    meanings:
      - words: ^是(?!否)|(?<![非否无])(特殊工种(?!.{0,2}(性质|名称|类别|年限|时间))|特岗|特繁)|井下|高空|高温|繁重|有毒|有害|高海拔
        value: true
  paid_months:
    title: {zh: 累计缴费月数, en: Months paid}
    type: duration
    labels:
      - (累计|合计|总|共).{0,8}(月数|年限|月$|时间|时长)|(月数|年限).{0,2}(合计|累计|总计|共计)|(累计|共计?|合计)(已|实际?)?(缴|参保)
      - (缴费?|缴纳|参保|实缴|已缴)(月数|年限|时长|月份数)
      - 月数|年限|(缴费?|缴纳|参保).{0,4}(月|累计|合计|总计|时间|期限|长度)|[已实]缴
    unless: ^视同|最低|欠|金额|基数|中断|本年|当年|起|[^截]止|首次|开始|年月|延迟|提前|单位|工作年限|工种
  insurance:
    title: {zh: 险种, en: Insurance}
    labels: [险种|(保险|参保|缴费)(种类|类别|类型|项目|名称)|险别]
    meanings:
      - {words: 养老.*失业|失业.*养老|五险, value: null}
      - {words: 养老, value: pension}
      - {words: 失业, value: unemployment}
      - {words: 医疗|工伤|生育, value: other_insurance}

  employment_start:
    title: {zh: 用工起始日期, en: Start of employment}
    type: date
    of_range: first
    labels:
      - 入职|入厂|进厂|到岗|到职|入司|进(入)?(本)?(单位|公司)|(用工|聘用|录用|招用|就职|任职|起聘).{0,3}(日|时间)|建立劳动关系|劳动关系.{0,2}(建立|起|开始)
      - 合同.{0,2}(期限|起|开始|生效|有效期|期间)|聘期|聘用期限
      - (单位|公司)工作|(上岗|报到|受雇|雇[用佣]|受聘|聘任|就业|入岗|起薪|在职|来.{0,3}单位).{0,3}(日|时间)|工作(起|开始)|(开始|起始)(工作|用工)
    unless: 终止|结束|截止|届满|到期|补缴|试用
  contract_end:
    title: {zh: 合同终止日期, en: End of the contract}
    type: date
    of_range: last
    labels: ['(合同|聘期?).{0,2}(期限|起止|终止|结束|截止|届满|到期|有效期|期间)|聘期|聘用期限']
    unless: 试用
  open_ended:
    title: {zh: 无固定期限, en: Open-ended}
    meanings: [{words: 无固定期限, value: true}]
  period_start:
    title: {zh: 补缴起始年月, en: First month in arrears}
    type: month
    of_range: first
    labels:
      - (补缴|欠缴|欠费|漏缴|补费|补交|所属期?|费款|缴费|应缴).{0,4}(起|始|首|自|从|期间|时段|期限|区间|时间段|周期)
      - ^(起始|开始|起止|起讫|起算|首)(年月|月份?|时间)|^起$|(补缴|欠缴|欠费|漏缴|所属)(年月|月份|时间|期)$
      - 起始|开始|起[止讫缴补月]|始月|首个?月|首期|最早|^[自从]何?.?月?$|[(]起|起$|^期间$
    unless: 用工|入职|合同|劳动关系|滞纳金|工作|聘|岗|录用|[雇职薪]|(?<!起)止|结束|末|至$
  period_end:
    title: {zh: 补缴结束年月, en: Last month in arrears}
    type: month
    of_range: last
    labels:
      - (补缴|欠缴|欠费|漏缴|补费|补交|所属期?|费款|缴费|应缴).{0,4}(止|结束|末|至|到|终|最后|讫|期间|时段|期限|区间|时间段|周期)|所属期$
      - ^(终止|结束|截止|截至|起止|起讫|末|最后)(年月|月份?|时间)|^止$|(补缴|欠缴|欠费|漏缴|所属)(年月|月份|时间|期)$
      - 止|结束|截至|末|最后|最晚|终月|^[至到]何?.?月?$|^期间$
    unless: 用工|入职|合同|劳动关系|滞纳金|工作|聘
  stated_principal:
    title: {zh: 申报的本金, en: Principal as stated}
    type: amount
    labels:
      - 本金
      - (应补?缴|补缴|欠缴|应补|补交)(的)?(养老|社会|社)?(保险费|保费|费额|费用|费款|金额|费$)|欠费金额|(保险费|保费)(金额|合计|小计|$)
      - 费[额款]$|欠费额?$|(应补|补缴|欠缴|应缴)(数?额|数|款)$|保险?费
    unless: (?<!不含)滞纳|大写|小写|基数|单位(缴|部)|个人(缴|部)|本息|本金.{0,1}(及|与|和|加|\+)
  stated_late_fee:
    title: {zh: 申报的滞纳金, en: Late fee as stated}
    type: amount
    labels: [滞纳, '(逾期|迟延|延迟|迟缴).{0,2}(费|金|加收)|加收']
    unless: 大写|率|比例|天数|本金|含|两项|[及与和]滞纳|标准
  stated_total:
    title: {zh: 申报的合计, en: Total as stated}
    type: amount
    labels:
      - 小写|本息|两项|本金.{0,1}(及|与|和|加|\+)|含滞纳金|[及与和]滞纳金
      - 合计|总计|总额|共计|总金额|总数
      - 总|共|累计|[应实][缴付]款?(金额)?$
    unless: ^[^及与和加含+]*(?<![及与和加含、+金])(本金|滞纳金)(合计|总|小计|共计|[(]小写)|^(合计|累计|总)(本金|滞纳金)|不含|基数|月数|工资|保险费合计
  total_in_words:
    title: {zh: 大写金额, en: Total in words}
    type: amount_in_words
    labels: [大写, 合计|总计|总额|共计|总金额]
    unlabelled: unique
  wage_month:
    title: {zh: 工资月份, en: Month of pay}
    type: month
    labels: ['(所属|工资|计薪|薪资|归属|核算).{0,2}(月|期)', 月份|年月|月度|期间|账期, '^(发放|发薪|支付)?(月|日期|时间)$|月别|期次|周期']
    unless: 月份?数|出生|入职|平均|月工资|月薪|奖|贴|绩效|[本当]月|应发|实发|制表|打印
  gross_wage:
    title: {zh: 应发工资, en: Gross wage}
    type: amount
    labels:
      - (应发|应付|应得|应领|税前).{0,4}(合计|总额|总计|小计)
      - 应发|应付|应得|应领|税前|毛
      - (工资|薪酬|收入|薪资|报酬)(总额|合计|总计|总数|小计)|总(收入|工资|薪)|扣[款除缴]?前|应计|计发
      - ^(本月|当月|月度?)?(工资|薪酬|薪资|薪金|薪|报酬)?性?(收入|金额|额)?$
    # A part of the wage, under a heading that spans the parts, is not the wage.
    unless: 实发|实付|实领|税后|扣(?![款除缴]?前)|个税|所得税|(?<!含)(基本|岗位|底薪|奖|绩效|津贴|补贴|补助|加班)

  declared_year:
    title: {zh: 申报年度, en: Year declared}
    type: year
    labels: ['(申报|缴费|社保|核定|执行|适用|参保|所属|保险|业务).{0,2}(年度|年份)', '^年[度份]$|年[度份]$|(申报|所属|缴费)年$|(申报|所属)期']
    unless: 上年|上一|工资总
  stated_headcount:
    title: {zh: 申报人数, en: Headcount as stated}
    type: count
    labels: ['人数|(职工|员工|人员)(总?数|合计|总计|总量)', '人次|[(]人[)]|(在册|在职|参保|申报|缴费)(职工|员工|人员)$']
    unless: 新增|增加|减少|退休|女|其中|上年
  stated_base_total:
    title: {zh: 申报的缴费基数合计, en: Total of bases as stated}
    type: amount
    labels:
      - 基数.{0,3}(合计|总额|总计|之和|总和|汇总|总数|共计)|(合计|总).{0,5}基数
      - 基数|缴费工资.{0,2}(合计|总额|总计|之和|总和)
      - (申报|月).{0,4}(合计|总额|总计)|^(合计|总计|总额)(金额)?$
    unless: 上限|下限|大写|人均|人数|年[度份]$|上年|全年|平均|人员|职工数
  months_paid:
    title: {zh: 发放月数, en: Months paid in the year}
    type: count
    labels: [月数|月份数|个月|月次, '(计薪|发薪|领薪|发放|工作|在职|在岗|支薪|出勤|实发)月份?$|[(]月[)]']
  yearly_wage:
    title: {zh: 年工资总额, en: Yearly wage}
    type: amount
    labels: ['年.{0,5}(总额|合计|总计|收入|工资|薪)|(工资|收入|薪酬|薪资|报酬)(总额|合计|总计)|总收入', '年.{0,5}(应发|应付|报酬|所得|累计)|总额|总工资|(应发|累计).{0,2}(合计|工资|收入)']
    unless: 平均|月均|基数|月份?数|月工资|月薪|月收入|(?<!上年)(?<!上年度)(?<!全年)缴费工资|薪月|[(]月[)]
  average_wage:
    title: {zh: 月平均工资, en: Average monthly wage}
    type: amount
    labels: [平均|月均, 均值|均薪|月工资|月薪|月收入]
    unless: 基数
  base:
    title: {zh: 月缴费基数, en: Contribution base}
    type: amount
    labels: ['(新|本年度?|申报|核定|调整后).{0,4}基数', 基数, 缴费工资, '(申报|核定)(月?工资|金?额|数)|缴费标准']
    unless: 上限|下限|原|调整前|上年|(平均|月均)(?!.*基数)|总额

  involuntary:
    title: {zh: 非因本人意愿中断就业, en: Left involuntarily}
    labels:
      - (失业|离职|停保|解除|终止|退工|中断|减员|离岗|退保|解约|离开).{0,10}(原因|事由|情形|理由|缘由|类型|类别|方式)
      - (原因|事由|理由|缘由|情形)$|为何|因何
    # 若干规定 13 lists the cases. The order matters: the first that fits is taken.
    meanings:
      # A ground that is denied is no ground, and what is left of the sentence may not be the whole story.
      - words: >-
          驳回|不予支持|是否|(未|没有|否认)[^,;。]{0,4}辞职|
          (不构成|不属于?|不存在|不是|并非|并未|没有|未被|未曾|非(?!法|因?[本个]人)|无(?!故|正当|理|法|固定))[^,;。]{0,4}
          (违法|被迫|拖欠|欠薪|欠缴|克扣|辞退|解雇|开除|裁员|违纪|违反|(单位|公司)(提出|解除))
        value: null
      - words: >-
          非因?(本人|个人|劳动者)?(意愿|自愿|原因)|(并非|不是|不属于?|不系|非系?)[^,;。]{0,8}(辞职|自动离职|自行离职|自愿离职|本人提出)|
          (单位|公司|企业|甲方)方?(决定|提出|表示)?(不|未|拒绝)(愿意?|同意|再|予|与其|与本人)*续[签订聘约]
        value: true
      # Whether turning down a renewal is leaving by choice depends on the terms offered.
      - {words: '(不愿意?|不同意|不再愿意?|拒绝|(本人|个人|劳动者|职工|员工)(提出|决定)?不再?)续[签订聘约]', value: null}
      # The worker left over the employer's fault.
      - words: >-
          (未|不|没有?)(能|予)?(及时|足额|依法|按时|按期|按约|按照|为)[^,;。]{0,12}(支付|缴|提供|发放)|未(缴|支付|发)|
          (?<![未无不])(拖欠|克扣|欠薪|欠发|欠缴|欠付|漏缴|断缴)|被迫|强迫|胁迫|强令|违章指挥|第(38|三十八)条|
          (没有?|未|不)(给|替|予)[^,;。]{0,6}[缴交]|(没有?|未|不)(依法)?(交|买|缴纳?|参加|办理)(社保|社会保险)|(单位|公司)(存在)?(过错|违法|违约)
        value: true
      # Dismissal counts, for misconduct too.
      - {words: '被[^申,;。]{0,6}(辞退|开除|除名|解雇|解聘|解除|裁)|违纪|违反|违规|违法(解除|终止)|解除[^,;。]{0,10}违法|过失|失职|舞弊|刑事责任|第(39|三十九|40|四十|41|四十一)条', value: true}
      - words: >-
          (?<![向与对和同给])(本人|个人|劳动者|职工|员工|乙方|原告|(?<!被)申请人)(于[^,;。]{4,11}日|于[\d./-]+)?(主动|自愿|自行|单方|自己|首先|先|书面|提前.{1,3}[日天月])*
          (向[^,;。]{0,8})?(提出|申请(?!人|领|仲裁|失业)|要求|提议|动议|发起|原因|意愿|发展|通知|告知|决定|不想|不愿)|
          辞职|辞去|辞工|辞呈|请辞|自离|跳槽|另谋|自谋|创业|(家庭|自身|私人)(原因|事务)|因私|(自动|自愿|主动|自行)(离|解除)|第(37|三十七)条
        value: false
      - words: >-
          (?<![向与对和同给])(?<![向与对和同给]用人)(单位|公司|我司|企业|甲方|雇主|厂方|资方|被申请人|被告)一?方?(于[^,;。]{4,11}日|于[\d./-]+)?(主动|首先|先行?|单方)?
          (向[^,;。]{0,6})?(提出|提议|动议|发起|要求)
        value: true
      # By agreement, with nobody named as having proposed it.
      - {words: '协商|协议(?!到?期)|合意|商定|双方.{0,2}同意|一致|第(36|三十六)条', value: null}
      - words: >-
          期满|到期|届满|裁员|裁减|破产|倒闭|关闭|解散|撤销|吊销|注销|停业|辞退|开除|除名|解雇|解聘|(不能?|无法)胜任|录用条件|客观情况|
          清算|停产|歇业|关停|精简|减员(?!原因)|重整|经营困难|岗位(取消|裁撤)|劝退|清退|任务完成|试用期?不合格|
          (?<![向与对和同给知])(?<![向与对和同给知][本我该原])(?<![向与对和同给知]用人)
          (单位|公司|企业|甲方|被申请人|被告)(方|于[^,;。]{4,11}日|于[\d./-]+|依法|单方面?|决定)*(解除|终止)
        value: true
  in_effect:
    title: {zh: 已生效, en: In effect}
    meanings:
      - {words: '(未|尚未|没有?|不)(发生法律效力|生效)|已(提起诉讼|起诉)|已被撤销', value: false}
      - {words: '生效|效力|终局', value: true}
  brought:
    title: {zh: 申请仲裁或起诉的日期, en: When the case was brought}
    type: date

  # The applicant may be a relative, so the injured worker's name is a field of its own.
  injured:
    title: {zh: 受伤害职工, en: Injured worker}
    type: person
    labels: ['(受伤害?|工伤|伤亡|工亡|患病)(职工|人员?|者|员工)(姓名)?$|伤者(姓名)?$|(职工|员工)姓名', ^姓名$]
    unless: 关系|申请|意见|签|家属|亲属
  applicant:
    title: {zh: 申请人, en: Applicant}
    type: person
    labels: [^申请人(姓名)?$]
  applicant_role:
    title: {zh: 申请人身份, en: Who applies}
    labels: ['与.{0,8}关系|申请(人类[别型]|人身份$|主体)', '^申请(人|单位)(名称)?$']
    meanings:
      - {words: 工会, value: union}
      - {words: '^(用人|所在|本)?单位(申[请报])?$|^(劳动|雇佣|用工|聘用|人事)(合同)?(关系)?$|公司|厂$', value: the_employer}
      - {words: '^(职工|伤者)?(本人|自己)(申[请报])?$|^同一人$', value: the_worker}
      - {words: '^(近?亲属|直系亲属|配偶|夫妻|妻子?|丈夫|[父母][亲母子女]|子女|儿子|女儿|[兄弟姐妹哥]{2,4}|外?祖[父母孙]母?|外?孙[子女]女?)(关系)?$', value: relative}
  accident_date:
    title: {zh: 事故日期, en: Date of the accident}
    type: date
    labels: ['(事故|受伤害?|伤害|负伤|工伤)(发生)?的?(时间|日期)|发生(事故)?(时间|日期)']
    unless: 报告|上报|申[请报]|认定|接触
  diagnosed:
    title: {zh: 诊断日期, en: Date of the diagnosis}
    type: date
    labels: [(诊断|确诊|鉴定)(时间|日期)]

  refund_claimed:
    title: {zh: 申请返还金额, en: Refund claimed}
    type: amount
    labels: ['(返还|补贴|补助)(金额|额|资金|款|总额)|申[请报](金额|额度?)']
    unless: 大写|比例|已|上年
  stated_premiums:
    title: {zh: 申报的上年度实缴失业保险费, en: Last year's premiums as stated}
    type: amount
    labels: ['(实缴|实际缴|已缴|缴纳).{0,8}(费|金额|总额)|缴费(总额|金额)|失业保险费(总额|金额|合计)?$']
    unless: 应缴|欠|基数|月数|人数|单位(缴|部)|个人(缴|部)|返还|是否|时间
