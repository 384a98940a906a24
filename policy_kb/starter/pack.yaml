# Every YAML file at the top of a pack is read, whatever its name. Each matter has a file in matters/.
pack:
  format: 1
  name: training_subsidy
  title: {zh: 培训补贴, en: Training subsidy}

# Patterns are regular expressions. They see text with full-width forms made plain and all spaces removed.
conventions:
  date_field: dated
  other_labels: 电话|地址|备注|编号|签[字名]$
  label_endings: 名称|日期|金额|合计|数
  titles: (表|书|证明|发票)$
  totals: ^(合计|总计)
  review_marks: 复核|核实|review
  seal_kinds: []
