# What papers state. A label is known by its key words and the type of value beside it, never by its exact wording.
fields:
  name:
    title: {zh: 姓名, en: Name}
    type: person
    labels:
      - 姓名|名字
      - ^(参保|申请|申领|补缴|退休|失业|被保险|受聘|离职|应聘|告知|权益)(人员?|职工|员工|者|方)(?!所|单|类|身|意|签)
      - ^(职工|员工|劳动者|乙方|雇员|人员|本人)$
      - (申请人|申领人|本人|职工|劳动者|乙方)签[字名]
    unless: 经办|联系|填[报表]|负责|法定|法人|代[表理办]|审核|制表|家属|配偶|父|母|曾用|被申请|开户|户名|介绍|单位名|仲裁员
  id_number:
    title: {zh: 公民身份号码, en: ID number}
    type: id_number
    labels: [身份证|身份号|社会保障号, 证件号|证件编号|证号|社保号|身份编|证件$]
    unless: 经办|联系|填[报表]|负责|法定|法人|代[表理办]|配偶|家属|类型|种类
    unlabelled: unique
  employer:
    title: {zh: 单位名称, en: Employer}
    type: organisation
    labels:
      - (单位|企业|公司|机构|雇主)(名称|全称)|(用人|用工|工作|参保|缴费|申报|申请|所在|填报|呈报|就职|聘用|任职|补缴)(单位|企业)
      - ^(原|现)?(单位|企业|雇主|甲方)$
    unless: 代码|编号|编码|地址|电话|意见|性质|类型|经办机构|缴纳|部分|负责人|联系人|原因
  credit_code:
    title: {zh: 统一社会信用代码, en: Credit code}
    type: credit_code
    labels: [信用代码|信用号|信用编|统一代码, 纳税人识别|税号|(单位|企业|机构)代码]
  dated:
    title: {zh: 落款日期, en: Date of the paper}
    type: date
    labels:
      - (填表|填报|填写|申请|申报|申领|出具|开具|开证|打印|签发|制表|落款|签署|签字|签订|呈报|报送|提交|办理|告知|发证|证明|查询|盖章|生成)(日期|时间|日$|于)
      - ^(日期|时间)$|(登记|受理)(日期|时间)
      - (截至|截止|统计)(日期|时间)
    unless: 退休|离职|失业|出生|入职|补缴
    unlabelled: own_line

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
    unlabelled: own_line
  post:
    title: {zh: 退休时岗位, en: Post at retirement}
    labels: [岗位|现岗, 职务|职位|工种|(人员|职工|个人)(身份|类别|性质)|身份类别]
    unless: 特殊工种|工资
    meanings:
      - {words: 非管理|非干部, value: worker}
      - {words: (管理|干部).*(工人|生产|操作)|(工人|生产|操作).*(管理|干部), value: null}
      - {words: 管理|干部, value: managerial}
      - {words: 工人|工勤|生产|操作|普工|一线, value: worker}
  retirement_month:
    title: {zh: 申请退休年月, en: Month asked for}
    type: month
    labels:
      - (申请|拟|选择|计划|选定|要求|办理|希望|预计|自选).{0,4}退休
      - 退休.{0,4}(年月|时间|日期|月份|月$|时点)
      - (待遇|养老金).{0,4}(起|开始)|起领
    unless: 法定|类别|类型|岗位|职务|最早
  paid_months:
    title: {zh: 累计缴费月数, en: Months paid}
    type: duration
    labels:
      - (累计|合计|总|共).{0,8}(月数|年限|月$|时间|时长)|(月数|年限).{0,2}(合计|累计|总计|共计)|(累计|共计?|合计)(已|实际?)?(缴|参保)
      - (缴费?|缴纳|参保|实缴|已缴)(月数|年限|时长|月份数)
    unless: ^视同|最低|欠|金额|基数|中断|本年|当年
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
      - 合同.{0,2}(期限|起|开始|生效)|聘期|聘用期限
    unless: 终止|结束|截止|届满|到期|补缴|试用
  contract_end:
    title: {zh: 合同终止日期, en: End of the contract}
    type: date
    of_range: last
    labels: ['(合同|聘期?).{0,2}(期限|起止|终止|结束|截止|届满|到期)|聘期|聘用期限']
    unless: 试用
  open_ended:
    title: {zh: 无固定期限, en: Open-ended}
    meanings: [{words: 无固定期限, value: true}]
  period_start:
    title: {zh: 补缴起始年月, en: First month in arrears}
    type: month
    of_range: first
    labels:
      - (补缴|欠缴|欠费|漏缴|补费|补交|所属期?|费款|缴费|应缴).{0,4}(起|始|首|自|从|期间|时段|期限)
      - ^(起始|开始|起止|起算|首)(年月|月份?|时间)|^起$|(补缴|欠缴|欠费|所属)(年月|月份|时间|期)$
    unless: 用工|入职|合同|劳动关系|滞纳金|(?<!起)止|结束|末|至$
  period_end:
    title: {zh: 补缴结束年月, en: Last month in arrears}
    type: month
    of_range: last
    labels:
      - (补缴|欠缴|欠费|漏缴|补费|补交|所属期?|费款|缴费|应缴).{0,4}(止|结束|末|至|到|终|最后|期间|时段|期限)|所属期$
      - ^(终止|结束|截止|截至|起止|末|最后)(年月|月份?|时间)|^止$
    unless: 用工|入职|合同|劳动关系|滞纳金
  stated_principal:
    title: {zh: 申报的本金, en: Principal as stated}
    type: amount
    labels:
      - 本金
      - (应补?缴|补缴|欠缴|应补|补交)(的)?(养老|社会|社)?(保险费|保费|费额|费用|费款|金额|费$)|欠费金额|(保险费|保费)(金额|合计|小计|$)
    unless: 滞纳|大写|基数|单位(缴|部)|个人(缴|部)|本息|本金.{0,1}(及|与|和|加|\+)
  stated_late_fee:
    title: {zh: 申报的滞纳金, en: Late fee as stated}
    type: amount
    labels: [滞纳, '逾期.{0,2}(费|金|加收)|加收']
    unless: 大写|率|比例|天数|本金|含|两项|[及与和]滞纳|标准
  stated_total:
    title: {zh: 申报的合计, en: Total as stated}
    type: amount
    labels:
      - 小写|本息|两项|本金.{0,1}(及|与|和|加|\+)|含滞纳金|[及与和]滞纳金
      - 合计|总计|总额|共计|总金额|总数
    unless: ^(应补?缴|补缴|欠缴)?(本金|滞纳金)(合计|总额|总计|小计)|基数|月数|工资|保险费合计
  total_in_words:
    title: {zh: 大写金额, en: Total in words}
    type: amount_in_words
    labels: [大写, 合计|总计|总额|共计|总金额]
    unlabelled: unique
  wage_month:
    title: {zh: 工资月份, en: Month of pay}
    type: month
    labels: ['(所属|工资|计薪|薪资|归属|核算).{0,2}(月|期)', 月份|年月|月度|期间|账期, '^(发放|发薪)?(月|日期|时间)$']
    unless: 月数|出生|入职|平均|月工资|月薪|奖|贴|绩效
  gross_wage:
    title: {zh: 应发工资, en: Gross wage}
    type: amount
    labels:
      - (应发|应付|应得|应领|税前).{0,4}(合计|总额|总计)
      - 应发|应付|应得|应领|税前|毛
      - (工资|薪酬|收入|薪资|报酬)(总额|合计|总计)
    unless: 实发|实付|实领|税后|扣

  declared_year:
    title: {zh: 申报年度, en: Year declared}
    type: year
    labels: ['(申报|缴费|社保|核定|执行|适用|参保|所属|保险|业务).{0,2}(年度|年份)', '^年[度份]$|年度$']
    unless: 上年|上一|工资总
  stated_headcount:
    title: {zh: 申报人数, en: Headcount as stated}
    type: count
    labels: ['人数|(职工|员工|人员)(总?数|合计|总计)']
    unless: 新增|增加|减少|退休|女|其中
  stated_base_total:
    title: {zh: 申报的缴费基数合计, en: Total of bases as stated}
    type: amount
    labels:
      - 基数.{0,3}(合计|总额|总计|之和|总和|汇总|总数|共计)|(合计|总).{0,5}基数
      - 基数|缴费工资.{0,2}(合计|总额|总计|之和|总和)
    unless: 上限|下限|大写|人均|人数
  months_paid:
    title: {zh: 发放月数, en: Months paid in the year}
    type: count
    labels: [月数|月份数|个月]
  yearly_wage:
    title: {zh: 年工资总额, en: Yearly wage}
    type: amount
    labels: ['年.{0,5}(总额|合计|总计|收入|工资|薪)|(工资|收入|薪酬|薪资|报酬)(总额|合计|总计)|总收入']
    unless: 平均|月均|基数|月数|月工资|缴费工资
  average_wage:
    title: {zh: 月平均工资, en: Average monthly wage}
    type: amount
    labels: [平均|月均]
    unless: 基数
  base:
    title: {zh: 月缴费基数, en: Contribution base}
    type: amount
    labels: ['(新|本年度?|申报|核定|调整后).{0,4}基数', 基数, 缴费工资]
    unless: 上限|下限|原|调整前|平均

  involuntary:
    title: {zh: 非因本人意愿中断就业, en: Left involuntarily}
    labels:
      - (失业|离职|停保|解除|终止|退工|中断|减员|离岗|退保|解约|离开).{0,10}(原因|事由|情形|理由|缘由|类型|类别|方式)
      - (原因|事由|理由|缘由|情形)$
    # 若干规定 13 lists the cases. The order matters: the first that fits is taken.
    meanings:
      - {words: '驳回|不予支持|不(构成|属于|存在|是)(违法|被迫)|不(愿|同意|再愿)意?续[签订]', value: null}
      - {words: '非因?(本人|个人)(意愿|自愿)|(并非|不是|不属于?|不系|非系?)[^,;。]{0,8}(辞职|自动离职|自行离职|自愿离职)', value: true}
      # The worker left over the employer's fault.
      - words: >-
          (未|不|没有?)(能|予)?(及时|足额|依法|按时|按期|按约|按照|为)[^,;。]{0,12}(支付|缴|提供|发放)|未(缴|支付|发)|
          (?<![未无不])(拖欠|克扣|欠薪|欠发|欠缴)|被迫|强迫|第(38|三十八)条
        value: true
      # Dismissal counts, for misconduct too.
      - {words: '被[^申,;。]{0,6}(辞退|开除|除名|解雇|解聘|解除|裁)|违纪|违反|违法(解除|终止)|过失|失职|第(39|三十九|40|四十|41|四十一)条', value: true}
      - words: >-
          (本人|个人|劳动者|职工|员工|乙方|(?<!被)申请人)(主动|自愿|自行|单方|自己)?(向[^,;。]{0,8})?(提出|申请|要求|提议|原因|意愿|发展)|
          辞职|辞去|请辞|自离|跳槽|(自动|自愿|主动|自行)(离|解除)|第(37|三十七)条
        value: false
      - {words: '(单位|公司|企业|甲方|雇主|厂方|资方|被申请人)方?(主动|首先|先行?|单方)?(向[^,;。]{0,6})?(提出|提议|动议|发起|要求)', value: true}
      # By agreement, with nobody named as having proposed it.
      - {words: 协商|协议|合意|双方同意, value: null}
      - words: >-
          期满|到期|届满|裁员|裁减|破产|倒闭|关闭|解散|撤销|吊销|注销|停业|辞退|开除|除名|解雇|解聘|不能?胜任|录用条件|客观情况|
          (单位|公司|企业|甲方|被申请人)(方|于[\d年月日./-]+|依法|单方面?)*(解除|终止)
        value: true
  in_effect:
    title: {zh: 已生效, en: In effect}
    meanings:
      - {words: '(未|尚未|没有?|不)(发生法律效力|生效)|已(提起诉讼|起诉)|已被撤销', value: false}
      - {words: '生效|法律效力|终局', value: true}
