"""Invented statutes."""

from policy_kb.library import Library
from policy_kb.statutes.database import KnowledgeBase, store
from review.cli.kb_import import read_statutes

LAW = """# 中华人民共和国渔船互助法

（2010年3月1日第十一届全国人民代表大会常务委员会第一次会议通过）

目　录

第一章 总则

第二章 互助金

## 第一章 总则

**第一条** 为了分担渔船出海的风险，制定本法。

**第二条** 船东应当自渔船下水之日起三十日内办理互助登记。

登记时应当提交下列材料：

（一）船舶证书；

（二）船员名册。

## 第二章 互助金

**第三条** 船东逾期缴纳互助金的，按日加收万分之三的滞纳金。

**第四条** 船员在出海期间因风浪受到事故伤害的，可以领取伤害补助，补助按照伤残等级分档计发。

违反本法第二条的，不得领取。

**第五条** 本法自2011年1月1日起施行。
"""
AMENDED = LAW.replace("会议通过）", "会议通过　根据2020年6月1日第十三届全国人民代表大会常务委员会第二次会议修正）")
TEXTS = {
    "law-2010.md": LAW,
    "law-2020.md": AMENDED.replace("万分之三", "万分之四"),
    "old.txt": "渔船互助金征收暂行条例\n（1999年1月5日国务院令第9001号发布）\n第1条 逾期的按日加收千分之五。\n"
    "第2条 船东应当保存缴费凭证。\n凭证保存十年。\n第3条 本条例自1999年2月1日起施行。",
    "new.md": "---\ntitle: 渔船互助经办条例\nissuer: 国务院\ndate: 2023-08-01\nurl: https://example.org/new\n---\n"
    "- 第一条 根据《中华人民共和国渔船互助法》，制定本条例。\n"
    "- 第二条 本条例自2024年1月1日起施行。《渔船互助金征收暂行条例》第一条、第二条第二款同时废止。",
    "court.md": "最高人民法院关于审理渔船互助案件若干问题的解释\n2021年5月6日\n"
    "第一条 渔船互助法第四条所称出海期间，包括在锚地避风的时间。\n第二条 本解释自2021年6月1日起施行。",
    "notice.md": "渔业部关于休渔补贴的通知\n渔发〔2026〕7号\n2026年11月2日\n"
    "一、补贴对象\n在册船员。\n二、补贴标准\n每月三百元。\n"
    "本通知自2027年3月1日起施行。\n附件1：有关法律\n第三条 船东逾期缴纳互助金的，加收滞纳金。",
}


def written(folder, texts=TEXTS):
    folder.mkdir(exist_ok=True)
    for name, text in texts.items():
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def library_of(folder, pack, texts=TEXTS):
    read, faults = read_statutes(written(folder, texts))
    assert not faults
    store(folder, read.values())
    return Library(pack, KnowledgeBase(folder))
