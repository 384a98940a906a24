# Telling phrases that any paper may hold. A sign counts where it is affirmed: not where it is denied, supposed or only asked about.
# An entry that opens with a denial, as 不再申请 does, is affirmed by those very words.
signs:
  withdrawal:
    title: {zh: 撤回申请, en: the application is withdrawn}
    text_has: [撤回…申请, 撤销…申请, 撤消…申请, 取消…申请, 申请撤回, 申请撤销, 要求撤回, 予以撤回, 现予收回, 予以收回, 收回…申请, 收回…告知, 撤回…退休, 撤回…告知, 撤销…告知, 放弃…申请, 放弃…领取, 放弃…补缴, 终止办理,
               停止办理, 暂停办理, 暂缓办理, 不再申请, 不再办理, 不再补缴, 暂不申请, 暂不办理, 暂不退休, 暂不领取, 不再领取, 不申请…退休, 不申请失业, 不想退休, 不同意退休,
               不同意办理, 不同意申请, 申请…作废, 表…作废, 表…无效, 以…更正…为准, 以…重新…为准]
    sentence_lacks: [仲裁, 起诉, 上诉, 涂改]
  # Too general to look for in the papers that a matter expects, which use these words in the ordinary way.
  worrying:
    title: {zh: 可能影响申请的内容, en: something that may bear on the application}
    text_has: [不, 没, 未, 但, 撤, 收回, 取消, 改, 更正, 变化, 变动, 另有, 暂, 等一等, 继续, 有误, 错, 争议, 调查, 举报, 投诉, 起诉, 诉讼, 立案, 开庭, 监狱, 刑, 拘, 征, 服役, 定居, 注销, 吊销,
               失信, 上班, 在职, 任职, 就业, 录用, 聘, 返岗, 离职, 辞, 解除, 终止, 退休, 养老金, 待遇, 领取, 发放, 缴清, 已缴, 死亡, 去世, 奖金, 实际]
    any_stance: true
  untrue:
    title: {zh: 所报内容不实或有争议, en: what was stated is untrue or disputed}
    text_has: [系伪造, 是伪造, 涉嫌伪造, 涉嫌涂改, 有涂改, 涂改痕迹, 改动痕迹, 被涂改, 系冒用, 被冒用, 被冒名, 非本人签, 不是本人签, 不知情, 撤销…裁决, 撤销…判决, 撤销…调解书, 不予执行, 发回重审, 拒签, 拒绝签, 不肯签, 不同意申请, 不予认可, 持有异议, 提出异议, 未授权, 未经本人同意, 申请…有误, 填报有误, 填写有误,
               填报错误, 与实际不符, 未如实申请]
    sentence_lacks: [日内, 责任, 承担, 无效, 不予受理, 不得]
  not_for_use:
    title: {zh: 该材料不作正式使用, en: the paper not being meant for use}
    text_has: [不作…使用, 不作…依据, 不作…凭证, 不得作为…依据, 不能作为…依据, 不用于, 不涉及…养老, 不涉及…社会保险, 不涉及…社保, 试算, 测算稿, 测算数, 预测数, 编制预算, 草稿, 草案, 初稿, 讨论稿, 预估, 估算, 预算数, 未经核对,
               未经核实, 未经审核, 内部使用, 仅供内部, 仅供参考, 非正式, 尚未生效, 未实际履行, 未实际发放, 并未发放]
    sentence_lacks: [贷款, 担保, 抵押, 他用, 其他用途, 涂改, 复印, 待遇, 养老金, 未盖, 未加盖]
  wages_left_out:
    title: {zh: 工资未全部列入, en: pay that was left out}
    text_has: [未计入, 不计入, 未包含, 不包含, 未包括, 不包括, 不含, 未含, 未列入, 未统计, 未纳入, 未算, 没算, 不算, 没有计入, 到手, 按…税后, 按…扣除…后, 不在…之内, 只统计, 仅统计, 只含, 仅含, 只列, 仅列, 仅按, 只按, 另行发放, 另发, 另计, 另有…奖,
               按实发, 为实发, 为税后, 实际工资…高于]
    sentence_lacks: [税前, 福利, 宿舍, 工作餐, 工作服, 报销, 补偿, 劳动保护, 独生, 差旅, 滞纳金, 退休, 签字]
  wages_unpaid:
    title: {zh: 有的月份没有发工资, en: months without pay}
    text_has: [未发…工资, 未支付…工资, 没有发…工资, 没发…工资, 不发…工资, 无工资, 没有工资, 工资未发, 停发, 停薪, 无薪, 待岗, 长期请假, 长假]
  death:
    title: {zh: 有人已去世, en: someone has died}
    text_has: [死亡证明, 死亡医学证明, 火化证, 已故, 已去世, 已死亡, 已病故, 已逝世, 不幸去世, 因病去世, 因病死亡, <month>…去世, <month>…死亡, <month>…病故, 死亡注销, 死亡时间:<month>]
  prison:
    title: {zh: 服刑或在押, en: imprisonment}
    text_has: [正在服刑, 服刑中, 在…监狱服刑, 判处有期徒刑, 被羁押, 入监通知, 是否…服刑, 是否…判刑]
  lost:
    title: {zh: 证件遗失或未提供, en: the card is lost or not provided}
    text_has: [遗失, 丢失, 被盗, 挂失, 补办中, 正在补办, 未提供, 无法提供, 未携带, 待补, 后补, 另行提供, 另行提交]
  drawing_pension:
    title: {zh: 已在领取养老金, en: a pension is already drawn}
    text_has: [已…领取…养老, 已…享受…养老, 正在…领取…养老, <month>…按月领取…养老金至今, 养老金…正常发放, 目前正常发放, 是否…领取…养老, 是否…享受…养老, 已办理退休, 已在…退休, 已退休, 退休证, 养老金发放…证明,
               养老金领取证明, 养老待遇领取证明]
    sentence_lacks: [申请, 选择, 告知]
  account_closed:
    title: {zh: 养老保险关系已终止或转出, en: a pension account that was closed or moved}
    text_has: [保险关系已…终止, 保险关系已…转出, 已…终止…保险关系, 账户…已…一次性支付, 账户…已…清算, 账户…已…退, 已退保, 已办理退保, 年限不再保留]
  fee_passed_on:
    title: {zh: 滞纳金转嫁给职工, en: the late fee being passed to the worker}
    text_has: [滞纳金由本人, 滞纳金…本人承担, 滞纳金…工资中扣, 工资中扣回, 费用…由本人…承担, 全部…由本人承担, 本人自费]
  drawing_benefit:
    title: {zh: 已在领取失业保险金, en: the benefit is already drawn}
    text_has: [已…领取…失业保险金, 已…领取…失业金, 正在…领取…失业, 曾…领取…失业, 是否…领取…失业]

  new_job:
    title: {zh: 已重新就业, en: a new job}
    text_has: [已重新就业, 已经重新就业, 已再就业, 已就业, 已经就业, 已实现…就业, 已灵活就业, <month>…重新就业, <month>…再就业, 是否就业, 是否重新就业, 是否再就业, 是否在职, 是否有工作,
               就业状态:就业, 就业状态:在职, 就业状况:在职, 找到新工作, 已找到…工作, 已…上班, 现在…上班, 目前在…上班, 目前在…工作, 现在…单位工作, 现在…任职, 现就职, 现任职, 目前就职,
               仍在职, 现在职, 目前在职, 至今在职, 仍在…工作, 仍在…上班, 在…工作至今, 至今在…工作, 现为…单位…本人, 已入职, 已到…报到, 入职新, 到新单位, 在新单位, 录用通知, 入职通知,
               现工作单位:<organisation>, 现单位:<organisation>, 现就业单位:<organisation>, 新单位:<organisation>, 已…注册…个体, 已…领取…营业执照, 已…自主创业,
               恢复劳动关系, 继续履行劳动合同, 撤销…解除, 撤回…解除, 已返岗, 已复工]
  unavailable:
    title: {zh: 不在求职, en: not looking for work}
    text_has: [已…入伍, 入伍通知, 批准…入伍, 批准服现役, 已…服兵役, 正在服兵役, 是否…服兵役, 已…移居, 已…定居, 是否…移居, 无求职要求, 无求职意愿, 无就业意愿, 没有求职, 没有就业意愿, 不打算…工作, 不打算…就业, 不想…找工作,
               不再求职, 不求职, 暂不就业, 暂不求职, 未办理失业登记, 未进行失业登记, 求职要求:否, 求职要求:无, 求职意愿:否, 求职意愿:无, 就业意愿:否, 就业意愿:无, 失业登记:否]
  resignation:
    title: {zh: 本人辞职, en: a resignation}
    text_has: [辞职信, 辞职书, 辞职报告, 辞职申请, 离职申请, 申请辞职, 申请离职, 提出辞职, 提出离职, 本人辞职, 主动辞职, 自愿辞职, 自己辞, 主动离职, 自愿离职, 自动离职, 辞去…工作, 本人原因…离职,
               本人原因…辞]
    sentence_lacks: [更正, 误]
  employers_fault:
    title: {zh: 单位有过错, en: the employer's fault}
    text_has: [拖欠, 欠薪, 克扣, 欠缴, 被迫, 未…支付…工资, 未…发…工资, 未…缴…保, 未…交…保, 未…提供劳动, 第38条, 第三十八条]

  early_consent:
    title: {zh: 本人愿意提前退休, en: the worker chooses to retire early}
    text_has: [同意…提前, 自愿…提前, 愿意…提前, 愿…提前退休, 申请…提前, 选择…提前, 要求…提前, 决定…提前, 接受…提前, 打算…提前, 想…提前退休, 自愿…退休, 选择…退休, 提前至, 提前到]
  pressure:
    title: {zh: 退休时间并非本人选择, en: the month was not the worker's choice}
    text_has: [被迫, 强迫, 强制…退休, 逼迫, 单位要求…退休, 单位安排…退休, 单位决定…退休, 研究决定…退休, 通知你…退休, 安排你, 你…办理…退休, 请你, 非本人意愿, 非本人自愿, 非自愿, 不是自愿, 不同意…提前, 不同意…延迟,
               不愿…提前, 不愿…延迟, 拒绝…提前, 拒绝…延迟, 未…达成一致]
  lunar:
    title: {zh: 农历日期, en: a date by the lunar calendar}
    text_has: [农历, 阴历, 旧历, 古历, 腊月, 正月, 冬月]
  self_employed:
    title: {zh: 以灵活就业身份参保, en: insured without an employer}
    text_has: [灵活就业, 个体工商户, 自由职业, 个体参保, 个人参保, 个人身份参保, 无雇工, 无单位, 无工作单位]
  other_years:
    title: {zh: 视同缴费年限或在别处的缴费, en: 'deemed years, or years paid elsewhere'}
    text_has: [视同缴费, 视同年限, 连续工龄, 军龄, 服役, 入伍, 退伍, 知青, 上山下乡, 转移接续, 关系转移, 转入, 外省…缴费, 外地…缴费, 异地…缴费, 一次性缴费, 一次性补缴]

  employment:
    title: {zh: 存在劳动关系或应予补缴, en: 'the employment, or the duty to pay'}
    text_has: [存在…劳动关系, 建立…劳动关系, 具有…劳动关系, 劳动关系…存续, 劳动关系成立, 责令…补缴, 责令…缴纳, 应…补缴, 限…补缴, 为…补缴]
  no_employment:
    title: {zh: 不存在劳动关系, en: there was no employment}
    text_has: [不存在…劳动关系, 未建立…劳动关系, 不建立…劳动关系, 不形成…劳动关系, 不产生…劳动关系, 未形成…劳动关系, 不构成…劳动关系, 不属于劳动关系, 不是劳动关系, 无劳动关系, 没有劳动关系, 非劳动关系, 不是…单位本人, 非…单位本人, 不是…单位的本人,
               未在…单位工作, 未在…单位上班, 未实际…工作, 未实际用工, 未到岗, 不到岗, 不领薪, 不实际…工作, 合同仅供, 合同仅用于, 挂靠, 挂在, 挂名, 后补, 事后补签, 倒签, 代缴社保, 代缴社会保险, 劳务关系, 劳务合同, 劳务协议, 实习协议, 承揽, 驳回…全部…请求]
    sentence_lacks: [其他单位, 任何单位, 第三方, 代扣, 非全日制]
  nothing_owed:
    title: {zh: 并无欠缴, en: nothing is owed}
    text_has: [不存在…欠缴, 不存在…漏缴, 无欠缴, 无漏缴, 未欠缴, 未漏缴, 没有欠缴, 没有漏缴, 无需补缴, 无须补缴, 不需…补缴, 不同意…补缴, 不申请补缴, 已补缴完毕, 已在…地…缴纳, 养老…已…缴清, 养老…已…缴纳]
    sentence_lacks: [其他, 其余, 此外, 除]
  unpaid:
    title: {zh: 当时未缴费的情况, en: that contributions went unpaid}
    text_has: [未…缴, 没…缴, 未…交, 漏缴, 漏报, 欠缴, 断缴, 少缴, 遗漏, 疏漏, 疏忽, 漏, 忘, 才…参保, 才…缴, 迟…缴, 没…交, 没…办, 没…参保, 未能, 延误, 耽误, 拖欠, 欠费, 未…参保, 未…参加, 未…申请, 未…办理, 中断, 缓缴, 差额]
    any_stance: true
  top_up:
    title: {zh: 补缴基数差额, en: a top-up of the base}
    text_has: [补差, 基数差, 差额, 少报, 少缴, 低报, 基数…偏低, 基数…低于, 基数…不足, 基数…调整, 调整…基数, 基数…申请错误]
  deferral:
    title: {zh: 缓缴或减免, en: a deferral or a relief}
    text_has: [缓缴, 暂缓缴, 延期缴, 免收…滞纳金, 免除…滞纳金, 免缴, 不加收滞纳金, 不收…滞纳金, 免征, 减免, 减半征收]
