outcome:
  withdrawn: [已撤回, Withdrawn]
label:
  earlier: [此前的批次, Earlier batches]
batch:
  withdrawn: ['此件已撤回，未再审核；可在工作台恢复。', 'This case was withdrawn, and was not reviewed again. The workbench can reinstate it.']
  namesake: ['来自收件目录中的“{entry}”；“{name}”是另一件。', 'From “{entry}” in the inbox; “{name}” is another case.']
  renamed: ['来自收件目录中的“{entry}”；原名已被占用或不能用作材料编号。', 'From “{entry}” in the inbox, whose name is taken or cannot be a case''s.']
  same_case: ['与“{entry}”归入了同一件“{name}”，请给其中一个改名。', 'It went to the same case, “{name}”, as “{entry}” did. Rename one of them.']
  removed: [运行期间已被移走或删除，未予审核。, 'It was moved or removed during the run, and was not reviewed.']
  changed: [读取期间仍在变动，稍后再审。, 'It changed while it was being read, and will be reviewed later.']
  bad_link: [这是一个循环或失效的链接，未予审核。, 'It is a link that loops or leads nowhere, and was not reviewed.']
  loose: ['{n} 个文件不在任何子文件夹中，未予读取：{names}', '{n} loose file(s) belong to no submission and were not read: {names}']
