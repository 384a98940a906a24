pack:
  format: 1
  name: social_insurance
  title: {zh: 社会保险, en: Social insurance}
  region: 上海

# Patterns are regular expressions. They see text with full-width forms made plain and all spaces removed.
conventions:
  date_field: dated
  other_labels: >-
    性别|民族|籍贯|住址|地址|电话|手机|邮编|邮箱|学历|文化程度|政治面貌|婚姻|婚否|户籍|户口|健康|出身|成[分份]|备注|序号|编号|
    经办人|填[报表]人|制表人?|审核人|负责人|联系人|联系方式|法定代表人|开户|[账帐卡]号|意见$|签[字名章]$|[盖公]章$|简历|
    (日期|时间|年月|类别|类型|方式|状态|情况|性质|事由|依据|名称|号码|金额|部门|比例|工种|职务)$
  label_endings: 名称|全称|号码|号|编号|日期|时间|年月|月份|金额|合计|总额|总计|小计|数额|数|类别|类型|性质|情况|说明|之和|为|是
  titles: (表|书|证明|证|单|函|通知|报告|说明|合同|协议|册|执照|清单|记录|凭证|决定)$
  totals: ^(本页|本月|全年)?(合计|总计|小计|共计|累计|汇总|平均)|^(grand\s?|sub-?)?totals?:?$
  review_marks: 复核|核实|核查|核对|复查|复审|再审|再核|查证|查验|存疑|有疑|疑似|可疑|待查|待核|确认|人工|有误|不符|不一致|review|check|verify
  # Hidden from a language model, beside the names and numbers that fields read.
  private:
    - >-
      (?:姓名|经办人|联系人|负责人|填[报表]人|制表人|审核人|代理人|代表人|证明人|仲裁员|审判[长员]|书记员|申[请领]人|[原被]告|[甲乙]方|签[字名]|户名)
      (?:[(][^()\n]{1,8}[)])?(?::\n?|\n)([^\n,;。:()]{2,30})
    - ([\u3400-\u9fff]{2,3})(?:同志|先生|女士)
    - (?:住址|地址|住所地?)[:\n]*([^\n,;。]{4,60})
  seal_kinds:
    - {words: 财务, value: finance_seal}
    - {words: '合同专?用?章', value: contract_seal}
    - {words: 发票, value: invoice_seal}
    - {words: '人事专?用?章|人事部|人力资源部', value: personnel_seal}
    - {words: 专用|用章|业务章|印$, value: special_seal}
    - {words: 公章|行政章, value: official}

terms:
  male: {zh: 男, en: male}
  female: {zh: 女, en: female}
  managerial: {zh: 管理岗位, en: managerial post}
  worker: {zh: 工人岗位, en: worker's post}
  the_worker: {zh: 职工本人, en: the worker}
  relative: {zh: 近亲属, en: a close relative}
  union: {zh: 工会, en: the union}
  the_employer: {zh: 用人单位, en: the employer}
  pension: {zh: 养老保险, en: pension insurance}
  unemployment: {zh: 失业保险, en: unemployment insurance}
  other_insurance: {zh: 其他险种, en: another insurance}
  official: {zh: 公章, en: official seal}
  finance_seal: {zh: 财务专用章, en: finance seal}
  contract_seal: {zh: 合同专用章, en: contract seal}
  invoice_seal: {zh: 发票专用章, en: invoice seal}
  personnel_seal: {zh: 人事章, en: personnel seal}
  special_seal: {zh: 专用章或名章, en: special-purpose or personal seal}
  seal: {zh: 印章文字, en: the seal's lettering}
  mark: {zh: 批注, en: Comment}
  insured: {zh: 该参保人, en: this person}
  last_year: {zh: 该单位上年度, en: this employer's last year}
  registered_employer: {zh: 该单位, en: this employer}
  # The registry's columns.
  sex: {zh: 性别, en: Sex}
  death_date: {zh: 死亡日期, en: Died}
  former_name: {zh: 曾用名, en: Former name}
  renamed_on: {zh: 更名日期, en: Renamed}
  start_date: {zh: 开始日期, en: Start}
  end_date: {zh: 结束日期, en: End}
  end_reason: {zh: 结束原因, en: Why it ended}
  first_month: {zh: 起始月, en: From}
  last_month: {zh: 截止月, en: To}
  kind: {zh: 类别, en: Kind}
  province: {zh: 省份, en: Province}
  status: {zh: 状态, en: Status}
  updated_at: {zh: 同步时间, en: Synchronised}
