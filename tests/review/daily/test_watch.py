import io
import os
import signal
import subprocess
import sys
import zipfile
from contextlib import contextmanager
from dataclasses import replace
from datetime import date

import pytest
from openpyxl import load_workbook

from agents.orchestrator.weight_matrix import DEFAULT
from policy_kb.errors import UsageError
from review.casework.actions import Withdraw
from review.casework.operations import Actor
from review.daily.watch import Watcher
from review.intake import inbox, submit
from review.publishing import summaries
from review.tuning.proposals import Proposals
from tests.helpers import MAN, WOMAN, record
from tests.review.fixtures import ANN, BEN, do, jobless

SETTLE = 30


class Watching:
    """A watcher on a clock that the test moves."""

    def __init__(self, office):
        self.office, self.now, self.warnings, self.told = office, 0, [], []

    def look(self, after=0):
        self.now += after
        self.watcher.look()
        return self

    def settle(self):
        return self.look().look(SETTLE)

    @property
    def summary(self):
        rows = list(load_workbook(self.office.out / "summary.xlsx").worksheets[0].values)[1:]
        assert all(row[0] in self.index for row in rows)
        return {row[0]: row[3] for row in rows}

    @property
    def index(self):
        return (self.office.out / "index.md").read_text("utf-8")


@contextmanager
def watching(office, **settings):
    office.inbox.mkdir(exist_ok=True)
    seen, chosen = Watching(office), replace(office.settings, formats=(), **settings)
    with Watcher.open(office.inbox, chosen, SETTLE, seen.warnings.append, seen.told.append) as seen.watcher:
        seen.watcher.clock = lambda: seen.now
        yield seen


def archived(office):
    return len(list(office.out.glob("index-*.md")))


def test_a_folder_is_reviewed_once_it_stops_growing_and_again_when_it_changes(office, monkeypatch):
    with watching(office) as seen:
        assert seen.look().summary == {}
        office.put("a", jobless(card=None))
        seen.look().look(SETTLE - 1)
        office.put("a", jobless())
        assert seen.look(1).look(SETTLE - 1).summary == {}
        assert seen.look(1).summary == {"a": "初审通过"}
        with monkeypatch.context() as patch:
            patch.setattr(inbox, "files_in", None)  # reading anything would fail
            assert seen.look(86400).look(86400).summary == {"a": "初审通过"}
        office.put("a", jobless(card=None)).put("b", jobless(WOMAN))
        assert seen.settle().summary == {"a": "补正", "b": "初审通过"}
    assert (office.case("a").latest.number, archived(office), seen.warnings, len(seen.told)) == (2, 0, [], 3)
    with watching(office) as seen:
        assert len(seen.look().summary) == len(seen.settle().summary) == 2
    assert (office.case("a").latest.number, archived(office)) == (2, 0)


def test_a_copy_that_broke_off_waits_and_is_named(office):
    with zipfile.ZipFile(whole := io.BytesIO(), "w") as archive:
        archive.writestr("form.txt", jobless(WOMAN)["form"])
    office.put("a", jobless() | {"scan.pdf.part": "%PDF"}).put("empty", {})
    (office.inbox / "b.zip").write_bytes(whole.getvalue()[:-30])
    with watching(office) as seen:
        assert seen.settle().look(86400).summary == {}
        assert len(seen.warnings) == 3
        assert all(name in seen.index for name in ("scan.pdf.part", "b.zip", "empty"))
        (office.inbox / "a" / "scan.pdf.part").unlink()
        (office.inbox / "b.zip").write_bytes(whole.getvalue())
        assert seen.settle().summary.keys() == {"a", "b"}
        assert "b.zip" not in seen.index


def test_a_folder_that_grows_while_it_is_read_is_not_reviewed(office, monkeypatch):
    office.put("a", jobless(card=None))
    read = inbox.files_in
    with watching(office) as seen:
        with monkeypatch.context() as patch:
            patch.setattr(inbox, "files_in", lambda *file: office.put("a", jobless()) and read(*file))
            seen.settle()
        assert office.case("a") is None
        assert seen.settle().summary == {"a": "初审通过"}


def test_it_outlasts_a_failing_folder_a_lost_inbox_and_a_locked_summary(office, monkeypatch):
    office.put("a", jobless())
    with watching(office) as seen:
        with monkeypatch.context() as patch:
            patch.setattr(submit.Intake, "submit", lambda *_: 1 / 0)
            assert seen.settle().summary == {"a": "未能审核"}
        assert seen.look(1).summary == {"a": "未能审核"}
        assert seen.look(60).summary == {"a": "初审通过"}

        away = office.inbox.rename(office.inbox.with_name("away"))
        assert (seen.settle().summary, len(seen.warnings)) == ({"a": "初审通过"}, 1)
        away.rename(office.inbox)
        assert seen.look().warnings[1:] == ["已恢复。"]

        write = summaries.write
        with monkeypatch.context() as patch:
            patch.setattr(summaries, "write", lambda path, data: 1 / 0 if path.suffix == ".xlsx" else write(path, data))
            office.put("b", jobless(WOMAN))
            seen.settle().settle()
        assert (seen.look().summary.keys(), archived(office)) == ({"a", "b"}, 0)


def test_a_review_that_the_registry_did_not_answer_is_tried_again(office, monkeypatch):
    monkeypatch.setattr("agents.data_validator.database.RETRY_SECONDS", 0)
    office.put("a", jobless())
    with watching(office) as seen:
        away = office.registry.rename(office.registry.with_name("away.db"))
        assert seen.settle().summary == {"a": "待人工核实"}
        away.replace(office.registry)
        assert seen.look(60).summary == {"a": "初审通过"}


def test_the_summary_follows_reviewers_duplicates_and_a_name_that_is_used_again(office):
    office.put("a", jobless())
    with watching(office) as seen, office.operations() as operations:
        seen.settle()
        office.put("twin", jobless())
        assert seen.settle().summary == {"a": "待人工核实", "twin": "待人工核实"}
        do(operations, ANN, "twin", Withdraw(reason="重复"))
        assert seen.look().summary == {"a": "初审通过", "twin": "已撤回"}
        office.put("a", jobless(WOMAN))
        assert seen.settle().summary == {"a": "初审通过", "a~2": "初审通过", "twin": "已撤回"}
        with pytest.raises(UsageError, match="another 'run --watch'"), watching(office):
            pass


def test_it_takes_up_a_new_day_and_a_new_matrix(office, monkeypatch):
    class Later(date):
        today = classmethod(lambda _: date(2026, 10, 20))

    office.put("a", jobless(MAN))
    with watching(office, as_of=None) as seen, office.operations() as operations:
        seen.settle()
        proposals, analyst = Proposals(operations.log, operations.pack), Actor("cat", frozenset({"analyst"}))
        proposals.propose(analyst, 0, DEFAULT.read_bytes().replace(b"margin: 0.08", b"margin: 0.9"), "稳妥")
        proposals.approve(BEN, 1)
        monkeypatch.setattr(submit, "date", Later)
        office.put("b", jobless(WOMAN))
        seen.settle()
    a, b = (record(office.out / name) for name in "ab")
    assert (a["weights"]["name"], b["weights"]["name"], b["as_of"]) == ("default.yaml", "matrix-1.yaml", "2026-10-20")


@pytest.mark.slow
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_the_command_stops_cleanly(office, stop):
    office.put("a", jobless())
    arguments = "run", office.inbox, "--out", office.out, "--watch", "--settle", "0", "--format", "json", "--lang", "en"
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(
        [sys.executable, "-m", "review", *arguments], env=os.environ | office.variables, **pipes
    ) as run:
        try:
            assert run.stdout.readline().startswith("Watching")
            assert "  a  " in run.stdout.readline()
        finally:
            run.send_signal(stop)
        out, errors = run.communicate()
    assert (run.returncode, out[:8], "Traceback" in errors) == (0, "Stopped.", False)
    assert "[a]" in (office.out / "index.md").read_text("utf-8")
