import json
import shutil
from collections import namedtuple

import pytest
from typer.testing import CliRunner

from review.cli import app, doctor_checks
from tests.helpers import cli
from tests.review.fixtures import Office, jobless


@pytest.fixture
def office(tmp_path, inline, monkeypatch):
    """With the two slow checks left to the last test."""
    for slow in ("_ocr", "_pack"):
        monkeypatch.setattr(doctor_checks, slow, lambda *_: iter(()))
    office = Office(tmp_path)
    office.put("a", jobless()).run()
    return office


def doctor(office, *more, key=None, day="2026-03-01"):
    given = "--registry", office.settings.registry, "--audit-key", key or office.settings.audit_key, "--as-of", day
    done = CliRunner().invoke(app, list(map(str, ("doctor", office.out, "--json", *given, *more))))
    found = [(each["subject"], each["state"], each["text"]) for each in json.loads(done.stdout)]
    return done.exit_code, [each for each in found if each[1] != "ok"]


def test_what_runs_out_or_is_missing_is_a_warning(office):
    code, [*_, (subject, state, text)] = doctor(office, day="2026-12-25")
    assert (code, subject, state, "holidays end on 2026-12-31" in text) == (0, "figures", "warning", True)
    code, found = doctor(office, "--region", "虚构省")
    assert (code, "虚构 has none on 2026-03-01 for: " in found[0][2], "Floor of the base" in found[0][2]) == (
        0,
        True,
        True,
    )


def test_each_fault_is_named_and_hides_no_other(office, tmp_path, monkeypatch):
    (other := tmp_path / "other.key").write_text("0" * 64)
    office.change_registry("DROP TABLE person")
    monkeypatch.setattr(shutil, "disk_usage", lambda _: namedtuple("Usage", "free")(10**8))
    code, found = doctor(office, key=other)
    assert (code, [subject for subject, state, _ in found if state == "failed"]) == (1, ["key", "disk", "registry"])
    (office.out / "review.db").write_text("no database" * 100)
    assert {"store", "pack"} <= {subject for subject, _, _ in doctor(office, "--pack", "nowhere")[1]}


@pytest.mark.slow
def test_on_a_new_machine_it_reads_a_page_and_creates_nothing(tmp_path):
    done = cli("doctor", "--out", tmp_path / "out", "--lang", "zh")
    assert (done.returncode, list(tmp_path.iterdir())) == (0, [])
    assert all(words in done.stdout for words in ("正确识读了测试页", "用例全部成立", "首次运行时创建"))
    assert len(done.stdout.splitlines()) <= 10
