import socket
import sqlite3
from contextlib import closing
from datetime import date

import pytest
import sqlalchemy as sa

from agents.data_validator.database import Database, Unavailable
from agents.data_validator.registry import Registry
from agents.data_validator.snapshot import take, taken_on
from agents.protocol.review_json import RegistryEvidence
from policy_kb.errors import UsageError
from tests.helpers import MAN, finding, pension_registry, retirement, reviewed
from tests.servers import free_port

TAKEN = date(2026, 10, 13)
DEPENDENT = ("identity.match", "person.alive", "seal.owner", "retirement.min_months", "retirement.no_other_pension")
FOREVER = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT count(*) FROM n"


@pytest.fixture
def url(tmp_path):
    return pension_registry().save(tmp_path / "registry.db")


@pytest.fixture
def snapshot(url, tmp_path, pack):
    take(Database(url, "", 2), target := f"sqlite:///{tmp_path / 'snapshot.db'}", pack.queries.values(), TAKEN)
    return target


def test_evidence_keeps_the_query_its_rows_and_their_age(url):
    result, _ = reviewed(retirement(), url)
    [lookup] = [
        e for key in result.facts["paid_months"].evidence if isinstance(e := result.evidence[key], RegistryEvidence)
    ]
    assert ":id_number" in lookup.sql
    assert lookup.parameters == {"id_number": MAN.id_number}
    assert (lookup.rows[0]["first_month"], lookup.synchronised, len(lookup.result_hash)) == (
        "2010-02",
        date(2026, 10, 12),
        64,
    )


def test_with_no_registry_dependent_checks_are_unknown(tmp_path):
    result, _ = reviewed(retirement(), f"sqlite:///{tmp_path / 'gone.db'}")
    assert result.outcome == "manual"
    assert {finding(result, check).status for check in DEPENDENT} == {"unknown"}
    assert finding(result, "retirement.age").status == "pass"
    assert not (tmp_path / "gone.db").exists()


def test_the_snapshot_answers_when_the_server_is_down_and_the_report_gives_its_date(snapshot):
    down = f"postgresql://test:secret@127.0.0.1:{free_port()}/registry"
    result, reports = reviewed(retirement(), down, snapshot, formats=("md",))
    assert result.outcome == "pass"
    assert "2026-10-13 的快照" in reports["report.md"].decode()
    assert "secret" not in result.to_json()


def test_a_server_that_never_answers_is_given_up_on_once(pack):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        registry = Registry(Database(f"postgresql://test@127.0.0.1:{silent.getsockname()[1]}/registry", "", 0.3))
        answers = [registry.ask("person", pack.queries["person"], {"id_number": "1"}) for _ in range(3)]
        assert {answer.failure for answer in answers} == {"no answer in 0.3 s"}
        silent.settimeout(0.2)
        with silent.accept()[0], pytest.raises(TimeoutError):
            silent.accept()


def test_a_slow_query_times_out_and_the_next_one_runs(url):
    database = Database(url, "", 0.2)
    with pytest.raises(Unavailable, match="no answer"):
        database.answers(FOREVER, [{}])[0]
    assert database.answers("SELECT count(*) AS n FROM person", [{}])[0] == [{"n": 1}]


def test_nothing_can_be_written(url):
    with pytest.raises(Unavailable, match="readonly"):
        Database(url, "", 2).answers("DELETE FROM person RETURNING name", [{}])[0]


def test_a_papers_text_stays_a_parameter(url, pack):
    answer = Registry(Database(url, "", 2)).ask("e", pack.queries["employer_by_name"], {"employer": "x' OR '1'='1"})
    assert (answer.rows, answer.failure) == ((), None)


def test_a_snapshot_never_overwrites_a_registry(url, pack):
    with pytest.raises(UsageError, match="left alone"):
        take(Database(url, "", 2), url, pack.queries.values(), TAKEN)


def test_a_failed_snapshot_leaves_the_earlier_one_whole(url, snapshot, pack, tmp_path):
    with closing(sqlite3.connect(tmp_path / "registry.db")) as database:
        database.executescript("DELETE FROM person; DROP TABLE benefit")
    with pytest.raises(UsageError, match="benefit"):
        take(Database(url, "", 2), snapshot, pack.queries.values(), date(2026, 10, 14))
    assert taken_on(kept := Database(snapshot, "", 2)) == TAKEN
    assert len(kept.answers("SELECT * FROM person", [{}])[0]) == 1


def test_postgresql_with_native_dates(postgres, url, pack, tmp_path):
    take(Database(url, "", 2), postgres, pack.queries.values(), TAKEN)
    with sa.create_engine(postgres, poolclass=sa.NullPool).begin() as link:
        link.exec_driver_sql("ALTER TABLE contribution ALTER updated_at TYPE timestamp USING updated_at::timestamp")
        link.exec_driver_sql("ALTER TABLE employment ALTER end_date TYPE date USING end_date::date")
    assert reviewed(retirement(), postgres)[0].outcome == "pass"
    database = Database(postgres, "", 0.5)
    for name, query in pack.queries.items():
        failure = Registry(database).ask(name, query, dict.fromkeys(query.keys, "x")).failure
        assert failure is None or (query.optional and "does not exist" in failure)
    with pytest.raises(Unavailable, match="read-only"):
        database.answers("DELETE FROM person RETURNING name", [{}])[0]
    with pytest.raises(Unavailable, match="no answer"):
        database.answers("SELECT pg_sleep(30)", [{}])[0]
    assert take(database, f"sqlite:///{tmp_path / 'copy.db'}", pack.queries.values(), TAKEN)["person"] == 1
