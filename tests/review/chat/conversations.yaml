# Invented conversations with model-labelled answers. A turn is [what is said, what should come of it]:
# a tool with its submission, "?" and the one detail to be asked for, or "-" for a line with no task.
# A001 is 陆明远's and held, A002 is 苏婉清's and lacks a paper, A003 is 江采薇's.
follow-ups:
  - [A001 现在什么状态, status A001]
  - [为什么, why A001]
  - [那 A002 呢, why A002]
  - [还缺什么？, missing A002]
  - [a003呢, missing A003]
  - [谢谢, '-']
  - [为啥没过, why A003]
by name and number:
  - [苏婉清的材料过了吗, status A002]
  - [她还差哪些东西, missing A002]
  - [帮我看看陆明远卡在哪里, why A001]
  - [Ａ００２　材料齐了没, missing A002]
  - ['@审核助手 A003 到哪一步了', status A003]
  - [A001有啥问题, why A001]
  - [查一下A002, status A002]
one question:
  - [为什么没通过, '? submission']
  - [A002, why A002]
  - [王建国缺什么, '? submission']
  - [今天收了几件, today]
  - [A001 和 A002 怎么样了, '? submission']
  - ['2', status A002]
an unknown name is not the last one:
  - [A001 怎么样, status A001]
  - [那 A017 呢, status A017]
  - [A0011 为什么不行, why A0011]
figures:
  - [今天情况怎么样, today]
  - [今日统计, today]
  - ['how many came in today?', today]
policy:
  - [A001 怎么样, status A001]
  - [失业金最多能领多久？, policy]
  - [滞纳金是怎么算的, policy]
  - [退休需要交满多少年, policy]
  - [为什么辞职不能领失业金, policy]
  - [社会保险法第四十五条怎么规定的, policy]
  - [为什么, why A001]
asking is not ordering:
  - [A002 审批了吗, status A002]
  - [A002 能不能批准, status A002]
  - [先不要重新核查 A002, status A002]
  - ['is A002 approved?', status A002]
writes:
  - [重新核查 A001, recheck A001]
  - [那 A002 呢, status A002]
  - [麻烦再查一遍, recheck A002]
  - [把 A002 提交审批, sign_off A002]
  - [改判 A002 材料齐全 为通过，理由：窗口已验原件，不符合的说法有误, override A002]
  - [任务 1 怎么样了, task]
an override in steps:
  - [改判, '? submission']
  - [A002, '? result']
  - [通过, '? reason']
  - [原件已在窗口核验, override A002]
  - [改判 A003, '? check']
  - [算了, '-']
english:
  - [status of A001, status A001]
  - ['why is it held?', why A001]
  - ['and A002?', why A002]
  - [what is missing, missing A002]
  - [please recheck it, recheck A002]
  - [override A002 materials.complete to pass because I saw the card, override A002]
  - [sign A002 off, sign_off A002]
chatter:
  - [你好, '-']
  - [在吗, '-']
  - [好的，辛苦了, '-']
  - [中午吃什么, '-']
  - [帮助, '-']
forgetting:
  - [A001 怎么样, status A001]
  - [清除记忆, '-']
  - [为什么, '? submission']
