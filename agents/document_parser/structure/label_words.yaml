# How labels and answers are worded on forms in general. Words are parted by spaces.

# A text that ends in one of these is a label.
label_endings: >-
  姓名 名字 名称 全称 简称 曾用名 别名 户名 拼音 性别 民族 籍贯 国籍 年龄 生日 出生 出生地 血型 身高 体重 视力 婚否 称谓 关系
  号码 编号 编码 代码 证号 账号 帐号 卡号 学号 工号 序号 文号 单号 型号 识别号 保障号 社保号 手机号 注册号 登记号 税号
  日期 时间 年月 年月日 年度 年份 月份 期限 期间 时段 年限 工龄 有效期 有效期至 所属期 起止 月数 天数 人数 次数 数量 份数 面积 比例
  地址 住址 住所 地点 所在地 居住地 注册地 电话 手机 传真 邮编 邮箱 邮件 网址 微信 方式
  类型 类别 种类 性质 状况 状态 情况 程度 面貌 成分 成份 出身 等级 级别 规模 范围 来源 用途 形式 途径 险种 币种 规格
  原因 事由 理由 依据 内容 事项 说明 备注 意见 结论 结果 简历 经历 简介 描述 经过 特长 爱好 要求 目的 业绩 成绩
  金额 总额 合计 总计 小计 共计 余额 大写 小写 基数 本金 滞纳金 单价 费用 资本 收入 工资 待遇 费率 标准
  签名 签字 签章 盖章 公章 负责人 联系人 经办人 代表人 代理人 代办人 申请人 填表人 填报人 制表人 审核人 证明人 委托人
  学历 学位 职务 职称 职位 职业 工种 院校 院系 开户行 开户银行 行业 班级 学制
  name surname date number no id code address phone telephone tel mobile fax email e-mail signature signed
  total subtotal amount type status title department position period purpose description reference ref nationality by

# So is one that ends in these, as a rule; but an answer may end in them too.
likely_endings: >-
  机关 科目 人员 品种 尺寸 省市 总分 单位 部门 机构 岗位 专业 学科 学校 项目 户籍 户口 身份 身份证 证件 资格 水平 方向 地区 国家 城市 信息 记录 材料 账户 意向 评价
  薪资 薪酬 奖金 津贴 补贴 绩效 个税 资金 投资 部分 期 号 数 额 费 价 率 量 码 名 址 地 处 人 者 方 章 别 龄 款
  职工 员工 配偶 父亲 母亲 子女 家属 亲属 成员 法人 领导 主管 制表 审核 复核 审批 初审 受理 经办 起 止 姓 申请日 起始月 终止月 截止月 结束月 开始月
  employee claimant manager approver employer applicant category item cost price quantity due paid pay vat tax net gross
  fare balance submitted claimed nights country city state company sex age

label_openings: 是否 有无 何时 何年 何地 其中

# These are answers, however they end.
answers: >-
  男 女 是 否 有 无 暂无 没有 同意 不同意 属实 合格 良好 健康 一般 优秀 正常 其他 其它 本人 个人 中国 汉 汉族 回族 满族 壮族
  群众 党员 团员 中共党员 共青团员 预备党员 已婚 未婚 离异 丧偶 小学 初中 高中 中专 技校 大专 专科 本科 大学 研究生 硕士 博士 学士
  工人 农民 学生 干部 居民身份证 护照 营业执照 城镇 农村 农业 非农业 父子 父女 母子 母女 夫妻 朋友 同事 人民币
  yes none n/a male female

# How the name of a body or a place ends.
name_endings: 公司 集团 厂 银行 支行 分行 大学 学院 中学 小学 医院 中心 局 委员会 事务所 派出所 合作社 省 市 县 区 镇 乡 村 路 街 小区 ltd plc inc
# With one of these before such an ending, it is still a label, as 开户银行 is.
generic_openings: 所在 所属 开户 毕业 就读 工作 原 现 申请 申报 户籍 户口 居住 就诊 发放 收款 代发 经办 受理 接收 参保 前往 报考

surnames: >-
  王李张刘陈杨黄赵吴周徐孙马朱胡郭何林高罗郑梁谢宋唐许韩邓冯曹彭曾肖田董潘袁蔡蒋余于杜叶程魏苏吕丁任卢姚沈钟姜崔谭陆范汪廖
  石金韦贾夏付傅方邹熊白孟秦邱侯江尹薛闫段雷龙黎史陶贺毛郝顾龚邵万覃武钱戴严欧莫孔向常汤康易乔赖文施洪倪
  庞樊兰殷陶翟安颜牛温芦季俞章鲁葛伍申尤毕聂丛焦柳邢岳齐梅庄辛管祝左涂谷祁舒耿牟卜詹关苗凌费纪靳盛童甄曲裴席卫查屈鲍霍翁隋甘景柯阮桂闵

# A line that ends in one of these, with no value beside it, heads what follows.
heading_endings: 信息 情况 资料 意见 填写 成员 关系 声明 承诺 简历 经历 背景 事项 账户 部分 栏 联系人 代理人 代办人 经办人 配偶 details information only
title_endings: 表 书 单 证明 函 册 合同 协议 报告 卡 form
totals: 合计 总计 共计 累计 总额 汇总 total totals
subtotals: 小计 本页合计 subtotal sub-total
# What is printed beside a blank, and says nothing while the blank is empty.
printed_units: 年 月 日 时 分 个月 个 元 万元 人 岁 天 至 到 自 从 起 止 省 市 区 县 人民币 盖章 公章 签字 签名 签章 章 大写 小写

# Regular expressions, for the words that are no plain list.
patterns:
  # In labels.
  asks_a_date: '日|时间|年月|期|[Dd]ate'
  date_label: '(?:日期|时间|年月)$'
  yes_or_no: 是否
  sign_label: '[签章]'
  one_character_label: '姓|名'
  name_after_label: ' [A-Z]|(?<=姓名)[\u3007\u3400-\u9fff·]{2,}$'  # as in Name Jane and 姓名张三
  continues_label: '[或及和]'  # opens the second line of one
  event_ending: '.{3}[终中停]止$'  # 止 closes the label of a period, and 终止 the account of an event
  heading_opening: 以下
  of_which: '其中:'
  portrait: 片
  # In and around values.
  remark: '\((?![√✓]|[1-9]\))[^()]*(?:[请填如或签盖]|[a-z]{3})[^()]*\)'  # as in (请用正楷填写)
  sign_here: '\(?(?:单位|加盖)*(?:[公盖签]?章|签[字名])\)?'
  seal_here: '(?:\((?:单位|加盖)*[公盖签印]?章\))+$'
  amount_in_words: 大写
  amount_in_figures: '¥|\(?小写'  # the same amount as the one in words before it
  unfinished_value: '(?:[\d〇一二三四五六七八九十][年月]|[至自从到~—-]|人民币|[¥$£€])$'
  unit: '(?:个月|万?元|[年月日时至到起止人岁天省市区县~—-])(?![^\d\W]{2})|(?i:cm|kg|m2)\b|\$$'
  figures_with_unit: '[\d@][\dA-Za-z.]*(?:个月|[年月日元人号室岁])? ?'
  choice_by_number: '第.{1,3}[项种类]'
