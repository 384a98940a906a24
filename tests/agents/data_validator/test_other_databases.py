"""The registry in databases other than SQLite, on real servers where they can be had."""

import time
from datetime import date

import pytest
import sqlalchemy as sa
from sqlalchemy.dialects import registry as dialects

from agents.data_validator.database import Database, Unavailable, engine_for
from agents.data_validator.snapshot import take
from policy_kb.errors import UsageError
from tests.helpers import MAN, pension_registry, retirement, reviewed
from tests.servers import mariadb_server, new_database

VERSIONS = (
    "KingbaseES V008R006C008B0014 on x86_64-pc-linux-gnu, compiled by gcc (GCC) 4.8.5, 64-bit",
    "(openGauss 5.0.2 build 48a25b11) compiled at 2024-05-14 10:25:27 commit 0 last mr on x86_64-unknown-linux-gnu",
)


def filled(url, tmp_path, text):
    """The invented registry, copied into a server. Its text columns get the given type."""
    source, target, tables = (
        engine_for(pension_registry().save(tmp_path / "r.db"), ""),
        engine_for(url, ""),
        sa.MetaData(),
    )
    tables.reflect(source)
    with source.connect() as old, target.begin() as new:
        for table in tables.sorted_tables:
            columns = (sa.Column(c.name, text if isinstance(c.type, sa.String) else c.type) for c in table.columns)
            (copy := sa.Table(table.name, sa.MetaData(), *columns)).create(new)
            if rows := list(map(dict, old.execute(table.select()).mappings())):
                new.execute(copy.insert(), rows)
    return target


@pytest.fixture(scope="module")
def mariadb(tmp_path_factory):
    with mariadb_server() as url:
        engine = filled(url, tmp_path_factory.mktemp("mariadb"), sa.String(100, collation="utf8mb4_bin"))
        with engine.begin() as link:
            link.exec_driver_sql("SET SESSION sql_mode = ''")
            link.exec_driver_sql(
                "ALTER TABLE person MODIFY name VARCHAR(50) COLLATE utf8mb4_general_ci, MODIFY death_date DATE,"
                " MODIFY updated_at DATETIME, ADD kind ENUM('a', 'b') DEFAULT 'a', ADD moved DATE DEFAULT '0000-00-00',"
                " ADD note LONGTEXT, ADD flag TINYINT(1) DEFAULT 1, ADD born YEAR DEFAULT 1966,"
                " ADD at TIME DEFAULT '1:02'"
            )
        engine.dispose()
        yield url


@pytest.mark.servers
def test_mariadb_answers_and_so_does_its_snapshot(mariadb, tmp_path, pack):
    assert reviewed(retirement(), mariadb)[0].outcome == "pass"
    take(
        Database(mariadb, "", 5), copy := f"sqlite:///{tmp_path / 'copy.db'}", pack.queries.values(), date(2026, 10, 13)
    )
    asked = "SELECT name, updated_at, moved FROM person WHERE id_number = :id", [{"id": MAN.id_number}]
    [[live]], [[copied]] = (Database(url, "", 5).answers(*asked) for url in (mariadb, copy))
    assert {name: str(value) for name, value in live.items()} == copied
    assert reviewed(retirement(), snapshot=copy)[0].facts["paid_months"].value == 200


@pytest.mark.servers
def test_mariadb_takes_no_write_and_ends_a_query_that_timed_out(mariadb):
    with pytest.raises(Unavailable, match="READ ONLY"):
        Database(mariadb, "", 5).answers("DELETE FROM person", [{}])
    with pytest.raises(Unavailable):
        Database(mariadb, "", 0.3).answers("SELECT SLEEP(600) FROM person", [{}])
    running = "SELECT id FROM information_schema.processlist WHERE info LIKE 'SELECT SLEEP%'"
    for _ in range(200):
        if not (left := Database(mariadb, "", 5).answers(running, [{}])[0]):
            break
        time.sleep(0.1)
    assert left == []


@pytest.mark.parametrize("version", VERSIONS, ids=["Kingbase", "openGauss"])
def test_a_server_that_gives_another_name_for_postgresql_answers(postgres, tmp_path, pack, version):
    engine = filled(url := new_database(postgres), tmp_path, sa.Text())
    with engine.begin() as link:
        link.exec_driver_sql(f"CREATE OR REPLACE FUNCTION pg_catalog.version() RETURNS text RETURN '{version}'")
    engine.dispose()
    with pytest.raises(AssertionError, match="Could not determine version"):
        sa.create_engine(url).connect()
    assert reviewed(retirement(), url)[0].outcome == "pass"
    assert take(Database(url, "", 5), f"sqlite:///{tmp_path / 'copy.db'}", pack.queries.values(), date.today())[
        "person"
    ]


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("from sqlalchemy.util import no_longer_there", "written for another SQLAlchemy.*export the tables"),
        ("import its_driver", "install the Python package 'its_driver'"),
        ("raise ImportError('libits.so: cannot open shared object file')", "libits.so.*export the tables"),
    ],
)
def test_a_dialect_that_cannot_be_imported_is_told_by_its_cause(tmp_path, monkeypatch, source, said):
    (tmp_path / "their_dialect.py").write_text(source)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(dialects, "impls", {})
    dialects.register("theirs", "their_dialect", "Dialect")
    with pytest.raises(UsageError, match=said):
        Database("theirs://user:secret@127.0.0.1/registry", "--registry", 1)
