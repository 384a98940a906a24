"""What the pages and the API show, and what they hide."""

import io
import re
from pathlib import Path
from string import Formatter
from typing import get_args

import pytest
from PIL import Image

from agents.protocol.blocks import Block, Box, Locator
from agents.report_composer.crops import MASK_COLOUR
from agents.report_composer.masking import masked
from review import web
from review.casework.document_pages import DocumentPage
from review.store.case_history import CaseEvent, RevisionCause
from review.web.excerpts import excerpt, search
from review.web.i18n import words
from review.web.page_images import picture
from tests.helpers import MAN, WOMAN, id_card
from tests.review.web.conftest import MARKUP
from tests.review.web.fixtures import JSON


def test_the_queue_is_filtered_searched_and_walked(workbench):
    def listed(**query):
        return re.findall(r"</a><small>(\w+)", client.get("/", params=query).text)

    client = workbench.member("reviewer")
    assert listed() == listed(page=99)
    assert sorted(listed()) == ["held", "odd", "short"]
    assert listed(outcome="supplement") == listed(q=WOMAN.id_number) == listed(q=" 苏婉清　") == ["short"]
    assert listed(stage="approved") == listed(q=WOMAN.id_number[:12]) == listed(q="%\0'") == []
    ids = [workbench.case(name).id for name in listed()]
    walk = [client.get("/next", params={"skip": skip}).headers["location"] for skip in ([], ids[:2], ids)]
    assert walk == [f"/submissions/{ids[0]}", f"/submissions/{ids[2]}", "/?finished=1"]


@pytest.mark.parametrize("lang", ["zh", "en"])
def test_no_page_shows_an_id_number_or_runs_what_was_sent(workbench, lang):
    person, program, path = workbench.member("reviewer"), workbench.program("reviewer"), workbench.path("odd")
    said = f"{MARKUP} {WOMAN.id_number}"
    assert workbench.act(person, "odd", action="mark", leaf=1, hold="false", reason=said).status_code == 200
    paths = ["/", path, workbench.path("held"), workbench.path("short"), *(f"{path}/leaves/{n}" for n in (1, 2, 3))]
    pages = [person.get(each, params={"lang": lang, "at": "B400"}) for each in paths]
    answers = [program.get(f"/api/v1{each}") for each in ("/submissions", path, f"{path}/reports/report.md")]
    assert {answer.status_code for answer in pages + answers} == {200}
    for answer in pages + answers:
        assert not re.search(f"{WOMAN.id_number}|{MAN.id_number}", answer.text + str(answer.headers)), answer.url
    assert all(masked(WOMAN.id_number) in answer.text for answer in (pages[1], pages[-1], answers[1]))
    assert "&lt;script&gt;" in pages[1].text
    for page in pages:
        assert not re.search(r"<script(?! type=\"module\" src=\"/static/)|<img src=x|<style| style=", page.text)


def test_each_reveal_is_logged(workbench):
    person, path, before = workbench.member("approver"), workbench.path("odd"), len(workbench.logged("revealed"))
    shown = [person.get(each, params={"unmasked": 1, "at": "B400"}) for each in (path, f"{path}/leaves/3")]
    shown += [person.get(f"{path}/files/2"), workbench.program("approver").get(f"/api/v1{path}?unmasked=1")]
    assert all(WOMAN.id_number in answer.text for answer in shown)
    assert shown[2].headers["content-disposition"].startswith("attachment")
    assert shown[2].headers["content-type"] == "application/octet-stream"
    assert person.get(f"{path}/files/2", headers={"Sec-Fetch-Site": "cross-site"}).status_code == 403
    logged = [(event.actor, event.detail["via"]) for event in workbench.logged("revealed")[before:]]
    assert logged == [*[("approver", "web")] * 3, ("approver", "api")]


def test_a_long_sheet_comes_in_stretches_and_is_searched_without_spelling_out_an_id(workbench):
    def leaf(**query):
        return client.get(f"{workbench.path('odd')}/leaves/3", params=query, headers=JSON)

    client = workbench.member("analyst")
    assert ["职工400<" in leaf(**query).text for query in ({}, {"at": "A400"}, {"start": 350})] == [False, True, True]
    assert "人员" in leaf(at="A400").text
    for typed in (WOMAN.id_number, "ｂ４００"):
        assert 'data-found="B400"' in leaf(find=typed).text
    assert leaf(find=WOMAN.id_number[:12]).json()["error"] == "not_found"


def test_a_whole_number_is_found_within_a_sentence_and_no_part_of_it():
    line = Block("text", f"身份证号：{MAN.id_number}，请查", Locator(paragraph=1), Box(0, 0, 1, 1))
    leaf = DocumentPage(Locator(), None, [line], [])
    assert search(leaf, MAN.id_number, -1, masked) == (0, "p1")
    parts = (MAN.id_number[start:end] for start in range(14) for end in range(max(7, start + 5), 19))
    assert {part for part in parts if search(leaf, part, -1, masked)} == {MAN.id_number}


def test_a_number_with_a_cell_for_each_digit_is_masked():
    cells = [
        Block("cell", digit, Locator(table=1, cell=f"{chr(65 + n)}1"), Box(n, 0, n + 1, 1))
        for n, digit in enumerate(MAN.id_number)
    ]
    [table] = excerpt(DocumentPage(Locator(), None, cells, []), 0, masked).parts
    assert "".join(cell.text for cell in table.rows[0].cells) == masked(MAN.id_number)


@pytest.mark.parametrize("turn", [0, 1, 3])
def test_a_picture_is_upright_and_its_id_number_is_covered(workbench, turn):
    Image.new("RGB", (600, 900), "white").save(png := io.BytesIO(), "PNG")
    line = id_card(MAN).blocks[-1]
    blocks = [Block("text", line.text, line.at, line.frame, line.glyphs, turn=turn)]
    leaf = DocumentPage(Locator("card", 1), workbench.operations.store.put(png.getvalue()), blocks, [])
    x, y = (box := line.glyphs[-8].box).turned(turn).centre
    assert box.turned(turn).turned(-turn) == pytest.approx(box)
    for unmasked, colour in ((False, MASK_COLOUR), (True, (255, 255, 255))):
        image = Image.open(io.BytesIO(picture(workbench.operations.publisher, leaf, unmasked)))
        assert image.size == ((900, 600) if turn else (600, 900))
        assert image.getpixel((int(x * image.width), int(y * image.height))) == pytest.approx(colour, abs=12)


def test_a_wrong_form_names_its_cause_and_changes_nothing(workbench):
    client, version = workbench.member("reviewer"), workbench.case("held").version
    wrong = [
        ("required", {"action": "override", "check": "person.alive", "result": "pass", "reason": "　 "}),
        ("longer", {"action": "recheck", "reason": "长" * 501}),
        ("malformed", {"action": "burn"}),
        ("malformed", {"action": "mark", "leaf": 1, "box": "0 0 1 x", "reason": "r"}),
        ("no_place", {"action": "mark", "leaf": 1, "box": "0 0 nan 1", "reason": "r"}),
        ("no_place", {"action": "mark", "leaf": 9, "reason": "r"}),
        ("no_value", {"action": "correct", "fact": "paid_months", "value": "很多", "reason": "r"}),
        ("stale", {"action": "recheck", "version": version - 1}),
    ]
    assert [workbench.act(client, "held", **form).json()["error"] for _, form in wrong] == [key for key, _ in wrong]
    assert client.post(f"{workbench.path('held')}/actions", data={"reason": "x" * 2_000_000}).status_code == 413
    assert client.get(f"/submissions/{10**30}").status_code == 404
    assert workbench.case("held").version == version


def test_a_program_previews_decides_and_cannot_decide_twice(workbench):
    program, path = workbench.program("reviewer"), f"/api/v1{workbench.path('held')}"
    seen = program.get(path).json()
    assert seen["review"]["files"] == [
        f.model_dump() for f in workbench.operations.review(workbench.case("held")).files
    ]
    correct = {"action": "correct", "fact": "paid_months", "value": "两年", "reason": "台账"}
    answers = [
        program.post(f"{path}/actions", json={"version": seen["version"], "action": correct, "preview": preview}).json()
        for preview in (True, False, False)
    ]
    assert [answer["review"]["outcome"] for answer in answers[:2]] == ["pass", "pass"]
    assert (answers[0]["version"], answers[2]["error"]) == (seen["version"], "stale")
    program.post(f"{path}/actions", json={"version": answers[1]["version"], "action": {"action": "rollback", "to": 1}})
    assert program.get(path).json()["review"]["outcome"] == "manual"
    described = program.get("/api/v1/openapi.json").json()
    assert (
        "approve" in described["components"]["schemas"]["Decision"]["properties"]["action"]["discriminator"]["mapping"]
    )
    assert all(path.startswith("/api/v1/") for path in described["paths"])


def test_every_sentence_is_there_in_both_languages():
    zh, en = words("zh").sentences, words("en").sentences
    sources = "".join(path.read_text() for path in Path(web.__file__).parent.rglob("*.html"))
    used = {*re.findall(r"\bt\([\"']([\w.]+\w)[\"'] *[,)]", sources)}
    used |= {f"act.{name}" for name in (*get_args(CaseEvent), *get_args(RevisionCause)) if name != "revised"}
    assert used <= zh.keys()
    for key in used:
        blanks = [{name for _, name, _, _ in Formatter().parse(text[key]) if name} for text in (zh, en)]
        assert blanks[0] == blanks[1], key
