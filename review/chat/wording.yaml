# Each sentence is [Chinese, English].
chat:
  heading: ['任务 #{n} · {state}', 'Task #{n} · {state}']
  conclusion: ['{name}（{whose}）：{outcome}，{stage}。', '{name} ({whose}): {outcome}; {stage}.']
  open: [尚未提交审批, not yet sent for approval]
  signed_off: [等待审批, waiting for approval]
  approved: [已审批, approved]
  withdrawn: [已撤回, withdrawn]
  because: ['{statement}（依据：{clause}）', '{statement} (Basis: {clause})']
  more: ['另有 {n} 项，见工作台。', 'And {n} more in the workbench.']
  no_defect: [未发现需要申请人补正的内容。, Nothing was found that the applicant must supply.]
  also_held: [还有待人工核实的事项，核实后结果可能不同。, 'Something is still for a person to verify, and that may change this.']
  today: ['今天收到 {received} 件，审批 {approved} 件。', 'Today {received} came in and {approved} were approved.']
  queue:
    - '目前待经办 {open} 件（其中待人工核实 {held} 件），待审批 {signed_off} 件。'
    - 'Now {open} are open ({held} for a person to verify), and {signed_off} wait for approval.'
  clauses: ['可能相关的条款（{day} 有效）：', 'Clauses that may bear on it, in force on {day}:']
  gist: ['{clause} 要点：{gist}', '{clause}, gist: {gist}']
  unverified: ['{clause} 要点（未核对原文）：{gist}', '{clause}, gist (not verified against the text): {gist}']
  no_clause: [没有找到相关条款。, No clause was found on that.]
  progress: ['任务 #{n}：{state}。', 'Task #{n}: {state}.']
  accepted: ['已收到，审核完成后告诉你。可以问“任务 {n}”。', 'Received. I will report when it is reviewed; meanwhile you can ask “task {n}”.']
  change: ['{title}：{before} → {after}', '{title}: {before} → {after}']
  no_change: [按目前的数据，结果不会改变。, 'As things stand, no result would change.']
  to_confirm:
    - '请发起人在 {minutes} 分钟内点击按钮，或回复“确认 {n}”“取消 {n}”。'
    - 'Whoever asked has {minutes} minutes to press a button, or to reply “confirm {n}” or “cancel {n}”.'
  to_approve:
    - '请未经办此件的审批人在 {minutes} 分钟内点击按钮，或回复“确认 {n}”“取消 {n}”。'
    - 'An approver who has not worked on it has {minutes} minutes to press a button, or to reply “confirm {n}” or “cancel {n}”.'
  confirm: [确认, Confirm]
  cancel: [取消, Cancel]
  workbench: [在工作台查看, Open in the workbench]
  canceled: [已取消，未作任何改动。, Canceled. Nothing was changed.]
  expired: [未在期限内确认，未作任何改动。请重新发起。, It was not confirmed in time and nothing was changed. Ask again.]
  nothing_waits: [请写明任务号，例如“确认 12”。, 'Give the task''s number, as in “confirm 12”.']
  forgotten: [已清除对话记忆。, I have forgotten what we were talking about.]
  small_talk: [我在。可以问我材料的审核情况，或回复“帮助”。, 'I am here. Ask about a submission, or say “help”.']
  not_understood: [没有听懂。回复“帮助”可以看到我能做什么。, I did not understand. Say “help” to see what I can do.]
  fault: [出错了，请到工作台核对。原因已记入运行日志。, Something went wrong. Check in the workbench; the cause is in the bot's log.]
task:
  pending: [排队中, pending]
  running: [进行中, running]
  waiting_approval: [待确认, waiting for confirmation]
  succeeded: [已完成, done]
  failed: [未能完成, failed]
  canceled: [已取消, canceled]
will:
  recheck: [将重新查询登记库，并生成新的一版。, 'The registry will be asked again, and a new revision made.']
  override: [将改判一项检查，并生成新的一版。, 'One finding will be overridden, and a new revision made.']
  sign_off: [将以你的名义提交审批。, It will be sent for approval in your name.]
  approve: [将按上述意见审批办结，此后不再重新评分。, 'It will be approved with that outcome, and never scored again.']
  submit: [已有同名材料。如何处理，取决于压缩包里是谁的材料。, That name is taken. What happens depends on whose papers the zip holds.]
  replace:
    - '如是同一申请人的：替换这一件的全部文件，生成新的一版。撤销：在工作台恢复到第 {n} 版。'
    - 'If they are this claimant''s, they replace all its files in a new revision. To undo: roll back to revision {n} in the workbench.'
  keep:
    - 如是同一申请人的：不予接收，因为这一件已审批，须先由审批人重新打开。
    - 'If they are this claimant''s, they are refused: it is approved, and an approver must reopen it first.'
  add: ['如是另一人的：另立一件 {name}，原有材料不变。', 'If they are someone else''s, they become {name}, and nothing is replaced.']
submitted:
  new: ['{sent} 已撤回，这些文件另立为 {name}。', '{sent} was withdrawn, so these papers became {name}.']
  namesake: ['这是另一人的材料，已另立为 {name}；{sent} 未改动。', 'These are someone else''s papers, and became {name}. {sent} is as it was.']
  revised: ['已替换 {name} 的全部文件。撤销：在工作台恢复到第 {n} 版。', 'They replaced all the files of {name}. To undo: roll back to revision {n} in the workbench.']
  unchanged: ['这些文件已收入 {name}，没有重复提交。', 'These files came in as {name} already, and were not submitted twice.']
undo:
  recheck: &rollback ['撤销：在工作台恢复到第 {n} 版。', 'To undo: roll back to revision {n} in the workbench.']
  override: *rollback
  sign_off: [撤销：由审批人在工作台退回。, 'To undo: an approver sends it back in the workbench.']
  approve: [撤销：由审批人在工作台重新打开。, 'To undo: an approver reopens it in the workbench.']
  submit: [撤销：在工作台撤回新的一件。, 'To undo: withdraw the new one in the workbench.']
which:
  submission: [请问是哪一份材料？, Which submission?]
  check: [要改判哪一项？请回复序号。, Which finding? Reply with its number.]
  result: [改判为通过、补正、不符合还是待核实？, 'To pass, supplement, reject or manual?']
  reason: [改判的理由是什么？, What is the reason?]
  number: [请问任务号是多少？, Which task number?]
help:
  intro: [可以这样问我（A001 换成材料名称或申请人姓名）：, 'Ask me like this, with a submission''s or an applicant''s name for A001:']
  status: [A001 怎么样了, status of A001]
  why: [A001 为什么没通过, why did A001 fail]
  missing: [A001 还缺什么, what is missing from A001]
  today: [今天的统计, today's figures]
  policy: [政策问题，直接提问即可, any question on the policy]
  task: [任务 12, task 12]
  recheck: [重新核查 A001, recheck A001]
  override: [改判 A001 某项检查 为通过，理由：……, 'override A001 CHECK to pass because …']
  sign_off: [提交审批 A001, sign off A001]
  approve: [批准 A001, approve A001]
  submit: [单聊发送 zip 压缩包，即提交一份材料, 'a zip in a direct chat, to submit it']
  forget: [清除记忆, forget]
refusal:
  unknown_sender:
    - '你的钉钉账号尚未关联审核账号。请把这个用户 ID 交给管理员：{id}'
    - 'You are not linked to an account. Give an admin this user ID: {id}'
  unknown_group: ['本群尚未开通。请把这个群 ID 交给管理员：{id}', 'This group is not served. Give an admin its ID: {id}']
  no_task: ['这里没有任务 #{n}。', 'There is no task #{n} here.']
  not_the_asker: [只有发起人可以确认或取消。, Only whoever asked can confirm or cancel it.]
  not_an_approver: [须由审批人确认。, An approver must confirm it.]
  too_long: [内容过长：消息不超过 2000 字，理由不超过 500 字。, 'That is too long: a message may have 2,000 characters, and a reason 500.']
  not_a_zip: [提交材料请单聊发送一个 zip 压缩包，文件名即材料名称。, 'To submit, send one zip in a direct chat. Its name becomes the submission''s.']
  not_fetched: [未能取得该文件，请重新发送。, The file could not be fetched. Send it again.]
  file_too_large: ['文件不能超过 {megabytes} MB。', 'A file may have at most {megabytes} MB.']
