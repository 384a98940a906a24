# 叠加包只写与基础包不同的内容，其余随基础包更新。
# An overlay holds only what differs from its base, and gets the rest from there. See docs/overlays.md.
pack:
  format: 2
  name: $name
  title: $name
  extends: $extends
  # region: 某省

# 以下是写法示例：去掉行首的 “# ”，把大写的名称和数值换成实际的。
# To use an example, remove the "# ", and put real names and values for those in capitals.

# 本地标准 / Figures
# parameters:
#   PARAMETER:
#     regions:
#       某省: [{since: YYYY-MM-DD, until: YYYY-MM-DD, value: NUMBER}]

# 节假日和调休 / Holidays, and the weekends worked in exchange
# calendar:
#   YYYY: {holidays: [YYYY-MM-DD], working_days: [YYYY-MM-DD]}

# 登记库代码 / The registry's codes
# queries:
#   QUERY:
#     codes: {COLUMN: {VALUE: [CODE]}}

# 表格上的叫法 / Words for labels
# fields:
#   FIELD: {label_has: [WORD]}

# 材料和审核项 / Required papers and checks
# matters:
#   MATTER:
#     required:
#       - {kind: KIND, switched_off: REASON}
#     checks:
#       - {check: CHECK, switched_off: REASON}
