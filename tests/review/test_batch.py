import os
import signal
import sys

import pytest

from agents.orchestrator.weight_matrix import DEFAULT
from review.batch import Batch
from review.cli import main
from review.execution import executor
from review.execution.executor import read_file
from review.execution.process_pool import ProcessCrashed, WorkerProcess
from review.publishing import output_files
from review.settings import Settings
from review.store.database import sha256
from samples import files
from samples.registry import Person
from tests.helpers import AS_OF, MAN, WOMAN, cli, jobless_registry, record

pytestmark = pytest.mark.slow


def papers(person):
    whose = ("姓名", person.name), ("身份证号", person.id_number)
    return files.word("失业保险金申领表", [*whose, ("失业原因", "合同期满")]), files.word("身份证复印件", whose)


THIRD = Person("温子安", "1985-02-17", 559)
FORM, CARD = papers(THIRD)


@pytest.fixture
def inbox(tmp_path):
    for name, person in (("good", MAN), ("other", WOMAN)):
        (folder := tmp_path / "inbox" / name).mkdir(parents=True)
        for file, content in zip(("a.docx", "b.docx"), papers(person), strict=True):
            (folder / file).write_bytes(content)
    return tmp_path / "inbox"


@pytest.fixture
def url(tmp_path):
    return jobless_registry(people=(MAN, WOMAN, THIRD)).save(tmp_path / "registry.db")


def test_broken_files_cost_only_their_own_submission(inbox, url, tmp_path):
    broken = {
        "cut.pdf": files.text_pdf("甲")[:400],
        "cut.docx": FORM[:500],
        "none.jpg": b"",
        "noise.bin": bytes(range(256)),
    }
    for name, content in broken.items():
        (inbox / "other" / name).write_bytes(content)
    (inbox / "other" / "link.docx").symlink_to(inbox / "good" / "a.docx")
    for litter in (".DS_Store", "~$a.docx", "Thumbs.db"):
        (inbox / "good" / litter).write_bytes(b"\0\1")
    (inbox / MAN.id_number).mkdir()
    (inbox / "loose.pdf").write_bytes(b"")
    (inbox / "zipped.zip").write_bytes(files.zipped({"材料/a.docx": FORM, "../b.docx": CARD, "__MACOSX/._a": b"\0"}))
    done = cli("run", inbox, "--out", out := tmp_path / "out", "--registry", url, "--as-of", "2026/10/15")
    assert done.returncode == 0
    assert "loose.pdf" in done.stderr
    assert MAN.id_number not in done.stdout
    outcomes = {name: record(out / name)["outcome"] for name in ("good", "zipped", "other", MAN.id_number)}
    assert list(outcomes.values()) == ["pass", "pass", "manual", "manual"]
    unread = record(out / "other")["findings"][0]["statements"]
    assert {statement.partition("：")[0] for statement in unread} == {*broken, "link.docx"}
    assert not list(out.rglob("*.part"))


def crash_on_poison(settings, file, reader):
    if reader and file == sha256(b"poison"):
        os.kill(os.getpid(), signal.SIGKILL)
    return read_file(settings, file, reader)


def test_a_reader_that_crashes_costs_that_one_file(inbox, url, tmp_path, monkeypatch):
    (inbox / "other" / "ab.bin").write_bytes(b"poison")
    monkeypatch.setattr(executor, "read_file", crash_on_poison)
    with Batch.open(inbox, Settings(tmp_path / "out", AS_OF, url, formats=())) as batch:
        entries = batch.run()
    assert [(entry.result, entry.reasons[:1]) for entry in entries] == [
        ("pass", ()),
        ("manual", ("ab.bin：读取时程序无响应或中止",)),
    ]
    assert len(record(tmp_path / "out" / "other")["papers"]) == 2


def hang():
    import re

    from review.execution import watchdog

    watchdog.HANG_SECONDS = 0.2
    with watchdog.watchdog():
        re.match(r"(a+)+$", "a" * 60 + "b")


def test_a_reader_that_hangs_inside_a_library_is_ended():
    process = WorkerProcess()
    with pytest.raises(ProcessCrashed):
        process.call(hang)
    assert process.call(os.getpid) != os.getpid()
    process.close()


def test_a_submission_that_cannot_be_reviewed_gives_exit_1_and_loses_its_earlier_review(inbox, url, tmp_path):
    (templates := tmp_path / "templates").mkdir()
    (templates / "report.md.j2").write_text("{{ 1 // (submission != 'other') }}")
    (old := tmp_path / "out" / "other").mkdir(parents=True)
    (old / "review.json").write_text("{}")
    (old / "my notes.txt").write_text("keep")
    done = cli(
        "run",
        inbox,
        "--out",
        tmp_path / "out",
        "--registry",
        url,
        "--templates",
        templates,
        "--format",
        "md",
        "--as-of",
        AS_OF,
    )
    assert (done.returncode, record(tmp_path / "out" / "good")["outcome"]) == (1, "pass")
    assert [path.name for path in old.iterdir()] == ["my notes.txt"]
    assert "未能审核" in (tmp_path / "out" / "index.md").read_text(encoding="utf-8")


def test_a_failed_write_leaves_the_old_file(tmp_path):
    (path := tmp_path / "index.md").write_bytes(b"old")
    with pytest.raises(TypeError):
        output_files.write(path, "not bytes")
    assert [(p.name, p.read_bytes()) for p in tmp_path.iterdir()] == [("index.md", b"old")]


def test_flags_go_before_variables_and_variables_before_the_file(inbox, url, tmp_path):
    settings = f"registry = '{url}'\nas-of = 2026-10-01\nlang = 'zh'\nformat = ['json']\nout = 'from-file'"
    (tmp_path / "policy-review.toml").write_text(settings)
    variables = {"POLICY_REVIEW_LANG": "en", "POLICY_REVIEW_AS_OF": "2026-10-02"}
    assert cli("run", inbox, "--as-of", "2026-10-03", "--jobs", 1, env=variables, cwd=tmp_path).returncode == 0
    review = record(tmp_path / "from-file" / "good")
    assert (review["outcome"], review["language"], review["as_of"]) == ("pass", "en", "2026-10-03")


def test_snapshot_take_then_run_without_the_registry(inbox, url, tmp_path):
    snapshot = f"sqlite:///{tmp_path / 'snapshot.db'}"
    assert "person 3" in cli("snapshot", "take", "--registry", url, "--to", snapshot).stdout
    (tmp_path / "registry.db").unlink()
    done = cli(
        "run",
        inbox,
        "--out",
        tmp_path / "out",
        "--registry",
        url,
        "--snapshot",
        snapshot,
        "--format",
        "json",
        "--as-of",
        AS_OF,
    )
    assert "using the snapshot of" in done.stderr
    assert record(tmp_path / "out" / "good")["outcome"] == "pass"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("missing", "missing: No such file"),
        ("inbox/good", "no submissions"),
        ("inbox --out inbox/good/out", "would mix"),
        ("inbox --out registry.db", "is a file"),
        ("inbox --registry registry.db", "write it as sqlite:///registry.db"),
        ("inbox --registry sqlite:///gone.db", "no such file: gone.db"),
        ("inbox --registry nosuch://x", "unknown kind of database"),
        ("inbox --snapshot sqlite:///registry.db", "not made by 'snapshot take'"),
        ("inbox --pack nosuch", "no pack 'nosuch'"),
        ("inbox --weights gone.yaml", "gone.yaml: No such file"),
        ("inbox --weights typo.yaml", "unknown key (did you mean 'margin'?)"),
        ("inbox --weights fixed.yaml", "the law fixes"),
        ("inbox --as-of 03/05/2026", "write the year first"),
        ("inbox --format odt", "--format"),
        ("inbox --lang fr", "--lang"),
        ("inbox --templates gone", "no such folder"),
    ],
)
def test_a_wrong_call_gets_one_line_before_any_work(inbox, url, tmp_path, monkeypatch, capsys, arguments, cause):
    weights = DEFAULT.read_text(encoding="utf-8")
    (tmp_path / "typo.yaml").write_text(weights.replace("margin:", "margn:"), encoding="utf-8")
    (tmp_path / "fixed.yaml").write_text(weights.replace("paid_months:", "birth_month:"), encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "argv", ["policy-review", "run", "--out", "out", *arguments.split()])
    with pytest.raises(SystemExit) as ended:
        main()
    [line] = capsys.readouterr().err.splitlines()
    assert (ended.value.code, cause in line, (tmp_path / "out").exists()) == (2, True, False), line
