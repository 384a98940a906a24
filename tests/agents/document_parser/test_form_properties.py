"""No arrangement of cells and lines makes the reading of a form raise, or makes up text."""

from dataclasses import replace
from random import Random

import pytest

from agents.document_parser.extraction.assemble import assemble
from agents.document_parser.structure.pairs import pages, pairs_of
from agents.protocol.blocks import UNREAD, Box, ParsedFile
from policy_kb.text import fold
from tests.agents.document_parser.form_builders import as_scanned, form, merged
from tests.helpers import MAN, MILL

TITLES = [
    "退休审批表",
    "补缴申请表",
    "参保缴费证明",
    "工资表",
    "2025年工资表",
    "缴费基数申报名册",
    "劳动合同",
    "裁决书",
    "招工登记表",
]
TITLES += ["失业保险金申领表", "居民身份证", "缴费工资申报汇总表", "Expense claim form", "Receipt", ""]
LABELS = [
    "姓名",
    "身份证号",
    "出生年月",
    "月份",
    "应发工资",
    "本金",
    "合计",
    "小计",
    "起始月",
    "终止月",
    "累计缴费月数",
    "险种",
    "日期",
]
LABELS += [
    "单位部分",
    "个人部分",
    "失业原因",
    "代办人",
    "与本人关系",
    "经办机构意见",
    "一、基本情况",
    "缴费基数",
    "照片",
    "年度",
]
LABELS += ["Date", "Amount", "Total", "Description", "Name"]
VALUES = [
    MAN.name,
    MAN.id_number,
    MILL.name,
    "2025-01",
    "2025年13月",
    "71.5",
    "71年2月30日",
    "1月",
    "2月",
    "8000.50",
    "¥1",
    "0",
]
VALUES += [
    "1",
    "1.",
    "年",
    "月",
    "至",
    "养老保险",
    "壹佰元整",
    "第2项",
    "1.辞职 2.裁员",
    "5 Mar 2026",
    "£12.50",
    "男",
    "²",
    "①",
]
SCRAPS = [
    "",
    " ",
    "\n",
    "\t",
    "　",
    ":",
    "：",
    "：：",
    "☑",
    "□",
    "√",
    "( )",
    "（",
    "）",
    "（盖章）",
    "____",
    "---",
    "。",
    UNREAD,
]
SCRAPS += ["\u200b", "㈱", "…", "年  月  日", "□是 ☑否", "男☑ 女□"]
STYLES = ["word", "sheet", "scan", "unruled", "overlapping", "no boxes"]
SEEDS = 25


def text(random, usual):
    if random.random() < 0.6:
        return random.choice(usual)
    return "".join(random.choice(random.choice([LABELS, VALUES, SCRAPS, SCRAPS])) for _ in range(random.randint(0, 4)))


def table(random):
    width, listed = random.randint(1, 6), random.random() < 0.5
    return [
        [
            merged(
                text(random, VALUES if (r if listed else c % 2) else LABELS),
                *random.choices([1, 2, 3], [12, 2, 1], k=2),
            )
            for c in range(width)
        ]
        for r in range(random.randint(1, 4))
    ]


def page(random, style, leaf):
    parts = [table(random) if random.random() < 0.5 else text(random, LABELS) for _ in range(random.randint(1, 4))]
    blocks = [replace(block, leaf=leaf) for block in form("" if leaf else random.choice(TITLES), *parts)]
    if style in ("scan", "unruled", "overlapping"):
        blocks = as_scanned(blocks, leaf)
    if style == "sheet":
        blocks = [replace(b, type="cell", at=replace(b.at, table=None, sheet="表一")) for b in blocks]
    if style == "unruled":
        blocks = [replace(b, type="text") if random.random() < 0.8 else b for b in blocks]
    if style == "overlapping":
        blocks = [replace(b, frame=b.frame.grown(random.uniform(0, 90), random.uniform(0, 30))) for b in blocks]
        blocks = [replace(b, inside=random.choice(blocks).frame) if random.random() < 0.2 else b for b in blocks]
    if style == "no boxes":
        blocks = [replace(b, frame=Box(0, 0, 0, 0)) for b in blocks]
    blanks = [replace(b, text=blank, glyphs=b.glyphs[:1] * len(blank)) for b in blocks[:2] for blank in ("", " ")]
    return blocks + blanks


def blocks_of(seed, style):
    random = Random(f"{style} {seed}")
    return [block for leaf in range(random.randint(1, 2)) for block in page(random, style, leaf)]


@pytest.mark.parametrize("style", STYLES)
def test_every_pair_is_made_of_what_its_page_says(style):
    for seed in range(SEEDS):
        for own in pages(blocks_of(seed, style)):
            written = set(fold("".join(block.text for block in own)) + " \n")
            for pair in pairs_of(own):
                assert pair.label or pair.value, seed
                assert set(pair.label.text + pair.value.text) <= written, seed


@pytest.mark.parametrize("style", STYLES)
def test_every_claim_points_into_its_file_with_a_confidence_from_nought_to_one(pack, style):
    for seed in range(SEEDS):
        for paper in assemble([ParsedFile(tuple(blocks_of(seed, style))).named("form")], pack).papers:
            for claim in (claim for claims in (paper.claims, *paper.rows) for claim in claims.values()):
                assert (claim.evidence.at.file, 0 <= claim.confidence <= 1) == ("form", True), seed
