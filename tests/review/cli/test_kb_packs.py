"""`kb new` and `kb test`, used as a new analyst would use them."""

import re
import shlex
import shutil
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest

from policy_kb.pack_format.load import BUNDLED
from review.cli import main
from tests.helpers import record

PAGE = Path(__file__).parents[3] / "docs" / "first-check.md"
MATTER, RULE = "matters/subsidy.yaml", "claimed <= most_due"


@pytest.fixture
def command(monkeypatch, capsys, inline):
    """The command line in this process, since starting one for each mistake would take a minute."""

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["policy-review", *map(str, arguments)])
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code, "".join(capsys.readouterr())

    return run


@pytest.fixture
def kb(command):
    return partial(command, "kb")


@pytest.fixture
def folder(kb, tmp_path):
    assert kb("new", tmp_path / "pack")[0] == 0
    return tmp_path / "pack"


def edit(path, old, new):
    """The place of the change, as a message would give it."""
    text = path.read_text(encoding="utf-8")
    path.write_text(text.replace(old, new, 1), encoding="utf-8")
    return f"{path}:{text[: text.index(old)].count(chr(10)) + 1}: "


def test_the_commands_that_a_new_pack_suggests_work(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    suggested = re.findall(r"^ +policy-review (.+)$", command("kb", "new", "my pack")[1], re.MULTILINE)
    assert [command(*shlex.split(line))[0] for line in suggested] == [0, 0]
    assert record(tmp_path / "out" / "sample")["outcome"] == "pass"


def test_a_new_pack_overwrites_nothing(kb, folder):
    (folder / "law.yaml").write_text("mine", encoding="utf-8")
    for taken in (folder, folder / "law.yaml"):
        code, said = kb("new", taken)
        assert (code, "left alone" in said) == (2, True)
    assert (folder / "law.yaml").read_text(encoding="utf-8") == "mine"


@pytest.mark.parametrize("pack", [path.parent.name for path in BUNDLED.glob("*/matters")])
def test_the_bundled_packs_have_no_mistake_and_no_warning(kb, pack):
    code, said = kb("test", pack)
    assert code == 0
    assert re.fullmatch(rf"{pack}: \d+ checks, \d+ cases, 0 mistakes\n", said)


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        (MATTER, RULE, "claimed <= most_du", "did you mean 'most_due'?"),
        (MATTER, RULE, "claimed = most_due", "write =="),
        (MATTER, RULE, "claimed ≤ most_due", "the signs are <="),
        (MATTER, RULE, f"{RULE} AND fee > 0", "small letters"),
        (MATTER, RULE, "claimed <= fee * 80%", "as 0.8"),
        (MATTER, RULE, "claimed <= min（fee，800）", "full-width"),
        (MATTER, RULE, "claimed <= 1,000", "without commas"),
        (MATTER, RULE, "dated >= 2025-10-11", "date(2025, 1, 31)"),
        (MATTER, RULE, "claimed <= subsidy_share(dated)", "without brackets"),
        (MATTER, RULE, "'温' in name", "whole value in quotes"),
        (MATTER, "that: ", "that：", "the English one"),
        (MATTER, "that: ", "that:", "space after"),
        (MATTER, "that: ", "that:\u00a0", "plain space after"),
        (MATTER, "value: round(", "value: rond(", "did you mean 'round'?"),
        (MATTER, "    otherwise", "\totherwise", "plain spaces"),
        (MATTER, "    otherwise", "   otherwise", "indentation"),
        (MATTER, "otherwise: supplement", "otherwise: refuse", "'reject'"),
        (MATTER, "otherwise: supplement", "accounts_for: [fees]\n    otherwise: note", "did you mean 'fee'?"),
        (MATTER, "[MEASURES-3]", "MEASURES-3", "expected a list"),
        (MATTER, "form: subsidy_form", "form: subsidy_from", "did you mean 'subsidy_form'?"),
        (MATTER, "  most_due:", "  fee: {value: 1}\n  most_due:", "has this name"),
        (MATTER, "'{claimed} yuan is within {most_due}.'", "{claimed} yuan is fine.", "braces in quotes"),
        (MATTER, "within {most_due}", "within {most_due", "no partner"),
        (MATTER, "within {most_due}", "within {most_do}", "did you mean 'most_due'?"),
        (MATTER, "The amount is within", "The amount, in yuan, is within", "needs quotes"),
        (MATTER, "800.01", "1,800.01", "a number has no commas"),
        ("law.yaml", "value: 0.8", "value: 80%", "plain figures"),
        ("law.yaml", "2020-01-01", "2020-02-30", "impossible date"),
        ("law.yaml", "2020-01-01", "2020年1月1日", "such as 2025-01-31"),
        ("papers.yaml", "label_has: [培训费, 学费]", "labels: [培训费(元]", "not a pattern"),
        ("papers.yaml", "[培训费, 学费]", "[培训费|学费]", "plain words"),
        ("papers.yaml", "[培训费, 学费]", "[培训费，学费]", "full-width comma"),
        ("pack.yaml", "date_field: dated", "date_field: date", "did you mean 'dated'?"),
    ],
)
def test_a_slip_is_refused_with_its_line_and_its_cure(kb, folder, file, old, new, message):
    place = edit(folder / file, old, new)
    code, said = kb("test", folder)
    assert code == 2
    assert said.startswith(f"policy-review: {place}")
    assert message in said


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("claimed: 800.01", "claimed: 800", "a fen over: pass, expected fail"),
        ("{most_due: 800}", "{most_due: 801}", "most_due is 800.00, expected 801"),
        ("{fee: 1000, claimed: 800.01}", "{claimed: 800.01}", "unknown, expected fail (not known: fee)"),
        ("claimed: 800.01", "claimed: much", "cannot compare the text 'much' with 800.00"),
    ],
)
def test_a_case_that_does_not_hold_is_reported_with_its_line(kb, folder, old, new, message):
    place = edit(folder / MATTER, old, new)
    code, said = kb("test", folder)
    assert code == 1
    assert said.startswith(place)
    assert message in said


@pytest.mark.parametrize(
    "words", ["is within {most_due", "the limit of {most_due", "Claim at most {most_due", "× {fee"]
)
def test_a_sentence_that_cannot_be_computed_is_a_mistake(kb, folder, words):
    edit(folder / MATTER, "× {subsidy_share}", "× {fee}")
    edit(folder / MATTER, words, f"{words} / 0")
    code, said = kb("test", folder)
    assert (code, " / 0}: division by zero" in said) == (1, True)


@pytest.mark.parametrize(
    ("file", "old", "new", "warning"),
    [
        (MATTER, "800.01}, expect: fail", "1}, expect: pass", "no failing case"),
        (MATTER, "uses:", "required: [{kind: subsidy_form, clause: MEASURES-2, standard: a}]\nuses:", "would pass"),
        ("papers.yaml", "dated, fee, claimed]", "dated, claimed]", "no paper states 'fee'"),
        ("papers.yaml", "    label_has: [培训费, 学费]\n", "", "'fee' has no labels"),
        ("papers.yaml", "label_has: [培训费, 学费]", "labels: [培训费，学费]", "full-width comma"),
    ],
)
def test_what_would_do_nothing_in_a_review_is_a_warning(kb, folder, file, old, new, warning):
    edit(folder / file, old, new)
    code, said = kb("test", folder)
    assert code == 0
    assert re.search(rf"\.yaml:\d+: .*{warning}.* \(warning\)", said)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (RULE, f"{RULE} and date(2025, 1, 31) < date(2025, 2, 1) and claimed is not null"),
        ("define:", "define:\n  cap: {value: 800}\n  open: {value: true}"),
        ("{fee: 1000, claimed: 800.01}", "{fee: '1,000.00', claimed: '800.01', dated: 2025/2/3}"),
        ("{fee: 1000, claimed: 800}", "{fee: 01000, claimed: 800}"),
    ],
)
def test_what_can_only_mean_one_thing_is_taken_so(kb, folder, old, new):
    edit(folder / MATTER, old, new)
    assert kb("test", folder) == (0, "training_subsidy: 3 checks, 9 cases, 0 mistakes\n")


def test_a_figure_that_became_dated_says_how_to_read_it(kb, folder):
    edit(folder / "law.yaml", "value: 0.8", "periods: [{since: 2020-01-01, value: 0.8}]")
    assert "write subsidy_share(a date or a month)" in kb("test", folder)[1]


def test_an_unverified_clause_cannot_reject(kb, folder):
    edit(folder / "law.yaml", "article: 3", "article: 3\n    verified: false")
    assert kb("test", folder)[0] == 0
    place = edit(folder / MATTER, "otherwise: supplement", "otherwise: reject")
    code, said = kb("test", folder)
    assert (code, place in said, "cannot reject" in said) == (2, True, True)


def test_a_file_that_would_be_passed_over_is_named(kb, folder):
    shutil.copy(folder / MATTER, folder / "matters" / "second.yml")
    code, said = kb("test", folder)
    assert (code, "second.yml: it would not be read" in said) == (2, True)


@pytest.mark.parametrize(("encoding", "code"), [("utf-8-sig", 0), ("utf-16", 0), ("gbk", 2)])
def test_a_file_saved_on_windows(kb, folder, encoding, code):
    (folder / MATTER).write_text((folder / MATTER).read_text(encoding="utf-8"), encoding=encoding, newline="\r\n")
    done, said = kb("test", folder)
    assert (done, "save it as UTF-8" in said) == (code, bool(code))


def test_the_page_for_a_first_check_can_be_followed(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    steps = re.findall(r"([^\n]*(?:\n[^\n]+)?)\n\n```(\w+)\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)
    for before, language, block in steps:
        if language == "console":
            for line, shown in re.findall(r"^\$ (.+)\n((?:[^$].*\n)*)", block, re.MULTILINE):
                program, *arguments = shlex.split(line)
                code, printed = command(*arguments) if program == "policy-review" else subprocess.getstatusoutput(line)
                assert (shown.strip() in printed, code) == (True, 2 if shown.startswith("policy-review:") else 0), line
            continue
        name, *old = re.findall(r"`([^`]+)`", before)
        if old:
            edit(tmp_path / name, old[0], block.rstrip("\n"))
        else:
            with (tmp_path / name).open("a", encoding="utf-8") as file:
                file.write(block)
    assert record(tmp_path / "out" / "sample")["outcome"] == "pass"


def test_a_new_overlay_passes_and_shows_its_changes(kb, folder, tmp_path):
    office = tmp_path / "本局"
    assert kb("new", office, "--extends", folder)[0] == kb("test", office)[0] == 0
    assert "0 changes" in kb("diff", office)[1]
    with (office / "pack.yaml").open("a", encoding="utf-8") as file:
        file.write("matters: {subsidy: {checks: [{check: subsidy.amount, switched_off: 窗口已核验}]}}\n")
    assert re.search(
        r"subsidy > checks > subsidy.amount  \(pack.yaml:\d+\)\n  switched off: 窗口已核验", kb("diff", office)[1]
    )
    assert kb("diff", folder)[0] == kb("new", tmp_path / "other", "--extends", "nothing")[0] == 2
    assert not (tmp_path / "other").exists()


def test_a_review_under_an_overlay_replays_after_its_base_has_changed(command, folder, tmp_path):
    office, out = tmp_path / "office.yaml", tmp_path / "out"
    office.write_text("pack: {format: 1, name: office, title: Office, extends: pack}", encoding="utf-8")
    assert command("run", folder / "inbox", "--pack", office, "--out", out, "--format", "json")[0] == 0
    edit(folder / MATTER, RULE, "claimed > most_due")
    assert (record(out / "sample")["outcome"], command("replay", out)[0]) == ("pass", 0)
