"""Invented submissions, built without OCR where a test is about deciding and not about reading."""

import json
import os
import subprocess
import sys
from datetime import date
from functools import cache

from agents.data_validator.database import Database
from agents.data_validator.registry import Registry as LiveRegistry
from agents.document_parser.reader import read
from agents.protocol.blocks import Block, Box, Glyph, Locator, ParsedFile
from agents.report_composer.render import compose
from agents.report_composer.view_model import Endorsements
from policy_kb.values.seal_text import SealText
from review.pipeline.graph import run_graph
from review.pipeline.resources import Resources
from review.pipeline.state import PipelineInput
from review.publishing.reports import style_of
from review.settings import Settings
from samples.registry import Employer, Person, Registry

AS_OF = date(2026, 10, 15)
MAN, WOMAN = Person("陆明远", "1966-05-14", 113), Person("苏婉清", "1971-05-09", 226)
MILL = Employer("虚构市晨星纺织有限公司", 101)
AGENCY = "虚构区社会保险服务中心"


def cli(*arguments, env=None, cwd=None):
    clean = {name: value for name, value in os.environ.items() if not name.startswith("POLICY_REVIEW_")}
    command = [sys.executable, "-m", "review", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, env=clean | (env or {}), cwd=cwd, timeout=200)


def record(folder):
    return json.loads((folder / "review.json").read_text(encoding="utf-8"))


def scan(*lines, seal=None, legend="", doubts=None):
    """A reading as OCR would give it. `doubts` maps a piece of text to its last character's confidence and rivals."""
    blocks = []
    for n, line in enumerate(lines):
        glyphs = [Glyph(Box(0.1 + k / 60, 0.1 + n / 30, 0.115 + k / 60, 0.12 + n / 30)) for k in range(len(line))]
        for piece, (confidence, rivals) in (doubts or {}).items():
            if piece in line:
                at = line.index(piece) + len(piece) - 1
                glyphs[at] = Glyph(glyphs[at].box, confidence, rivals)
        at = Locator(page=1, bbox=Box.around(glyph.box for glyph in glyphs))
        blocks.append(Block("text", line, at, Box(100, 40 * n, 100 + 14 * len(line), 40 * n + 20), tuple(glyphs), True))
    if seal is not None:
        at = Locator(page=1, bbox=Box(0.6, 0.6, 0.8, 0.75))
        blocks.append(Block("seal", f"{seal} {legend}".strip(), at, scanned=True, lettering=SealText.of(seal, seal)))
    return ParsedFile(tuple(blocks))


def typed(*lines):
    return read("\n".join(lines).encode(), None)


def id_card(person):
    return scan("居民身份证", f"姓名 {person.name}", "民族 汉", "住址 虚构市", f"公民身份号码 {person.id_number}")


def retirement_form(person=MAN, month="2026-10", months=200, id_number=None, more=(), **stamp):
    return scan(
        "退休审批表",
        f"姓名：{person.name}",
        f"身份证号：{id_number or person.id_number}",
        f"单位名称：{MILL.name}",
        f"信用代码：{MILL.credit_code}",
        f"退休年月：{month}",
        f"累计缴费月数：{months}",
        "填表日期：2026-09-21",
        *more,
        **{"seal": MILL.name, **stamp},
    )


def personnel_record(person=MAN, born=None, made="1985-08-02", **options):
    dated = [f"填表日期：{made}"] if made else []
    return scan("招工登记表", f"姓名：{person.name}", f"出生年月：{born or person.born[:7]}", *dated, **options)


def certificate(person, months, dated, insurance="养老保险", seal=AGENCY):
    lines = f"姓名：{person.name}", f"险种：{insurance}", f"累计缴费月数：{months}", f"出具日期：{dated}"
    return scan("参保缴费证明", *lines, seal=seal)


def retirement(**papers):
    return {"form": retirement_form(), "card": id_card(MAN), "record": personnel_record()} | papers


def pension_registry(first="2010-02", last="2026-09", synced="2026-10-12", hired="2010-02-01"):
    registry = Registry()
    registry.employ(MAN, MILL, hired)
    registry.paid(MAN, "pension", first, last, synced)
    return registry


def claim(reason="合同期满", make=typed, id_number=None, **papers):
    lines = (
        f"姓名：{MAN.name}",
        f"身份证号：{id_number or MAN.id_number}",
        f"失业原因：{reason}",
        "填表日期：2026-10-09",
    )
    return {"form": make("失业保险金申领表", *lines), "card": id_card(MAN)} | papers


def jobless_registry(reason="合同期满", first="2024-08", people=(MAN,), hired="2020-06-01"):
    registry = Registry()
    for person in people:
        registry.employ(person, MILL, hired, "2026-07-31", reason)
        registry.paid(person, "unemployment", first, "2026-07")
    return registry


@cache
def _office(**settings):
    return Resources.open(Settings(None, **settings))


def reviewed(papers, url=None, snapshot=None, name="case", as_of=AS_OF, interventions=(), **settings):
    """The review and its reports."""
    registry = LiveRegistry(*(Database(address, "test", 2) if address else None for address in (url, snapshot)))
    readings = [reading.named(file) for file, reading in papers.items() if reading]
    result = run_graph(
        PipelineInput(name, as_of, [], readings, registry, None, interventions), _office(**settings)
    ).review
    style = style_of(Settings(None, **{"formats": (), **settings}), result.language)
    return result, compose(result, Endorsements(), [], lambda _: None, style)


def review(papers, registry, tmp_path, **settings):
    return reviewed(papers, registry.save(tmp_path / "registry.db"), **settings)[0]


def finding(result, check):
    return next(found for found in result.findings if found.check == check)


def conflict(result, fact):
    return next(found for found in result.conflicts if found.fact == fact)


def flagged(result):
    return {found.check: found.status for found in result.findings if found.status in ("fail", "unknown")}
