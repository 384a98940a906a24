import pytest

from agents.llm.grounding import MOST_SHOWN, Ungrounded, faithful, shown
from agents.llm.redaction import Placeholders, Redactor
from agents.protocol.blocks import Block, Locator
from agents.protocol.passage import Passage

FINDING = "申报滞纳金 1,981.60 元，应为 245.40 元（算至 2026-03-16），共 12 个月。《中华人民共和国社会保险法》第 86 条"


@pytest.mark.parametrize(
    "text",
    [
        "请把1981.6元改为２４５.４元，与规定一致。",
        "算到2026年3月16日，即2026年3月，共十二个月。",
        "见《社会保险法》第八十六条。",
        "That is twelve months, under art. 86.",
    ],
)
def test_the_same_figures_may_be_written_another_way(text):
    assert faithful(text, FINDING) == text


@pytest.mark.parametrize(
    "text",
    [
        "应为254.40元。",
        "请在16日内补正。",
        "请在五个工作日内补正。",
        "请在半年内补正。",
        "应为12万元。",
        "算至2026年12月16日。",
        "见第12条。",
        "见《劳动合同法》。",
        "见 SS-LAW-12。",
        "见 E12。",
        "请访问 https://pay.example",
        "Pay within thirty days.",
        "See the Labour Contract Law.",
        "",
    ],
)
def test_what_the_finding_lacks_is_not_said(text):
    with pytest.raises(Ungrounded):
        faithful(text, FINDING)


def test_names_and_numbers_are_hidden_however_they_are_set(pack):
    placeholders = Placeholders(Redactor({"陆明远": "NAME", "Jane Doe": "NAME"}, pack.conventions.private))
    secrets = [
        "陆 明\n远",
        "JANE DOE",
        "６２２２ ０２００ １２３４ ５６７８",
        "99010119660\n3120019",
        "139-0000-0000",
        "62881234",
    ]
    secrets += ["91990101MA1K3XYZ7Q", "lu@example.com", "经办人：王芳", "住址：虚构路8号", "周建国同志"]
    hidden = placeholders.redact({"text": ["；".join([*secrets, "2026-03-16，12300.00元"])]})["text"][0]
    assert hidden == (
        "<NAME_1>；<NAME_2>；<NUMBER_3>；<NUMBER_4>；<NUMBER_5>；<NUMBER_6>；<NUMBER_7>；<NUMBER_8>；"
        "经办人：<PRIVATE_9>；住址：<PRIVATE_10>；<PRIVATE_11>同志；2026-03-16，12300.00元"
    )
    assert placeholders.restore("<NAME_2>的NUMBER_4") == "JANE DOE的990101196603120019"
    with pytest.raises(Ungrounded):
        placeholders.restore("<NAME_12>")


def test_a_long_paper_is_not_cut_within_a_name():
    body = Passage.of(Block("text", "无" * (MOST_SHOWN - 3) + "。陆明远", Locator()))
    assert shown(body).text.endswith("无。")
