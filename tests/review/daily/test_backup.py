import sqlite3
import threading
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from types import SimpleNamespace

import pytest

from policy_kb.errors import UsageError
from review.casework.actions import Recheck
from review.store.database import Store
from review.store.worker_tables import task_events
from tests.helpers import WOMAN
from tests.review.fixtures import ANN, do, jobless
from tests.servers import new_database

ELSEWHERE = SimpleNamespace(variables={})  # a machine with none of the office's settings


def is_sound(command, folder, *store):
    verified = command(ELSEWHERE, "audit", "verify", folder, "--audit-key", folder / "audit.key", *store)
    replayed = command(ELSEWHERE, "replay", folder, *store)
    return (verified.exit_code, replayed.exit_code) == (0, 0) and not replayed.stdout.startswith("0 ")


def test_a_backup_that_is_made_while_others_write_restores_whole(any_office, command, tmp_path):
    office, file, stop = any_office.put("a", jobless()), tmp_path / "backup.zip", threading.Event()
    office.run()

    def review_and_log():
        do(operations, ANN, "a", Recheck())
        office.put("b", jobless(WOMAN)).run()

    def log():
        while not stop.wait(0.002):
            operations.log.append("ann", "revealed", "a", what=operations.store.put(str(id(object())).encode()))

    with office.operations() as operations, ThreadPoolExecutor(2) as threads:
        writers = [threads.submit(log), threads.submit(review_and_log)]
        try:
            assert command(office, "backup", office.out, "--to", file).exit_code == 0
        finally:
            stop.set()
        for writer in writers:
            writer.result()
    command(ELSEWHERE, "restore", file, "--to", new := tmp_path / "new")
    assert is_sound(command, new)
    assert {path.stat().st_mode & 0o077 for path in (file, new, new / "audit.key", new / "review.db")} == {0}
    with closing(sqlite3.connect(new / "review.db")) as link, pytest.raises(sqlite3.Error, match="append-only"):
        assert link.execute("PRAGMA journal_mode").fetchone() == ("wal",)
        link.execute("DELETE FROM audit_log")


def test_a_backup_restores_into_postgresql(office, command, postgres, tmp_path):
    office.put("a", jobless()).run()
    event = task_events.insert().values(task="t", at=0, event="e", detail={"a": 1})
    with office.store() as store, store.engine.begin() as conn:
        conn.execute(event)
    command(office, "backup", office.out, "--to", file := tmp_path / "backup.zip")
    url, new = new_database(postgres), tmp_path / "new"
    command(ELSEWHERE, "restore", file, "--to", new, "--store", url)
    assert is_sound(command, new, "--store", url)
    with Store.open(url) as store, store.engine.begin() as conn:
        assert conn.execute(event).inserted_primary_key == (2,)
    with pytest.raises(UsageError, match="not empty"):
        command(ELSEWHERE, "restore", file, "--to", tmp_path / "again", "--store", url)


def test_nothing_is_overwritten_and_nothing_damaged_is_kept(office, command, tmp_path):
    office.put("a", jobless()).run()
    (folder := tmp_path / "backups").mkdir()
    command(office, "backup", office.out, "--to", folder, "--no-key")
    [file] = folder.iterdir()
    with zipfile.ZipFile(file) as archive:
        assert archive.namelist() == ["backup.json", ".names.json", "review.db"]
    assert "--audit-key" in command(ELSEWHERE, "restore", file, "--to", tmp_path / "keyless").stderr
    content = file.read_bytes()
    with pytest.raises(UsageError, match="not overwritten"):
        command(office, "backup", office.out, "--to", file)
    with pytest.raises(UsageError, match="not empty"):
        command(office, "restore", file, "--to", office.out)
    assert file.read_bytes() == content

    file.write_bytes(content[:5000] + bytes(100) + content[5100:])
    assert command(office, "restore", file, "--to", tmp_path / "new").exit_code == 1
    file.write_bytes(content[:5000])
    with pytest.raises(UsageError, match="not a whole backup"):
        command(office, "restore", file, "--to", tmp_path / "new")
    assert not (tmp_path / "new").exists()

    with closing(sqlite3.connect(office.out / "review.db")) as link:
        link.executescript("DROP TRIGGER audit_log_no_update; UPDATE audit_log SET actor = 'eve'")
    assert command(office, "backup", office.out, "--to", folder / "bad.zip").exit_code == 1
    assert list(folder.iterdir()) == [file]
