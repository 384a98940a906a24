"""The rules alone, on invented and model-labelled wording."""

import pytest

from review.chat.intents import IntentParser, result_in
from review.chat.messages import BotQuestion, Memory
from review.store.worklist import WorklistName

KNOWN = [
    WorklistName("A001", "陆明远", None),
    WorklistName("A002", "苏婉清", None),
    WorklistName("A003", "苏婉清", None),
    WorklistName("B001", "远帆公司", None, ("温子安",)),
    WorklistName("B002", "远帆公司", None, ("贺知行",)),
    WorklistName("白露", "白露", None),
    WorklistName("白露~2", "白露", None),
]
MEANINGS = {
    "status A001": """
        不批准 A001 | A001 暂不批准 | A001 不予批准 | A001 审批不通过 | A001 审批退回 | 拒绝批准 A001 | 撤销 A001 的审批
        先不把A001提交审批 | A001 无需复查 | 别帮我批准 A001 | 不要改判 A001 | never approve A001 | don’t approve A001
        I cannot approve A001 | A001 审批进度 | A001 复查结果 | A001 谁批准的 | A001 已经送审了 | A001 recheck status
        帮我看看 A001 批准了吗 | 帮我把A001送审了吗 | A001 可以批准吗 | can I approve A001? | A001 陆明远 怎么样""",
    "approve A001": "批准 A001，没问题 | 不要复查，直接批准 A001 | No problems. Approve A001 | I want to approve A001",
    "recheck A001": "能帮我重新核查一下A001吗 | 复查 A001 好吗？ | Can you recheck A001? | ＲＥＣＨＥＣＫ　ａ００１",
    "override A001": "改判 A001 没有未予考虑的材料 为通过 | 把 A001 未在别处领取养老金 改判为通过 | 改判 A001 不通过",
    "override A002": "改判为通过，理由：已验 | override it to pass because I saw it",
    "missing A002": "你好，请问还缺什么，谢谢 | what documents are missing?",
    "status A003": "苏婉清的 A003 怎么样",
    "status B002": "贺知行怎么样 | 远帆公司的贺知行怎么样",
    "status 白露~2": "白露～2 怎么样",
    "?": """批准 白露 | 远帆公司怎么样 | 温子安和贺知行怎么样
        批准 A001 苏婉清 | A002 和陆明远怎么样 | 改判 王建国 为通过，理由：已验""",
}


def understood(text):
    return IntentParser(KNOWN, Memory(submission="A002"), lambda _: False).understand(text.strip())


@pytest.mark.parametrize("meaning", MEANINGS)
def test_what_is_meant(meaning):
    for text in MEANINGS[meaning].strip().replace("\n", "|").split("|"):
        found = understood(text)
        got = "?" if isinstance(found, BotQuestion) else found and f"{found.intent} {found.arguments['submission']}"
        assert got == meaning, text


def test_an_override_takes_the_result_that_it_aims_at_and_guesses_none():
    results = {
        "pass": ("从补正改为通过", "把不符合改判为“通过”", "from reject to pass"),
        "reject": ("为不能通过", "未通过", "to not pass", "to fail"),
        "manual": ("为待人工核实",),
        None: ("不要通过", "不用补正", "通过或者补正"),
    }
    assert {result: {result_in(text) for text in texts} for result, texts in results.items()} == {
        r: {r} for r in results
    }


def test_a_checks_title_is_not_the_start_of_the_reason():
    assert understood("改判 A001 逾期的理由 为通过，理由：住院").arguments["reason"] == "住院"
