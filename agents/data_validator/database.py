"""Read-only access to a SQL database, with a timeout on every query."""

import re
import sqlite3
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import Future
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import Any, TypeVar

import sqlalchemy as sa

from policy_kb.errors import UsageError

T = TypeVar("T")
RETRY_SECONDS = 30.0  # before a database that could not be reached is tried again
OLDEST_POSTGRESQL = 9, 2  # assumed of a server that gives no number
_READ_ONLY = {
    "sqlite": ["PRAGMA query_only = ON"],
    "postgresql": ["SET TRANSACTION READ ONLY", "SET LOCAL statement_timeout = {milliseconds}"],
    "mysql": ["SET SESSION TRANSACTION READ ONLY", "SET SESSION max_execution_time = {milliseconds}"],
    "mariadb": ["SET SESSION TRANSACTION READ ONLY", "SET SESSION max_statement_time = {milliseconds} / 1000"],
    "oracle": ["SET TRANSACTION READ ONLY"],
}
_PACKAGES = {"MySQLdb": "PyMySQL", "pymysql": "PyMySQL"}  # by the module that is missing


class Unavailable(Exception):
    """Why a database did not answer, in one line with no password in it."""


def engine_for(url: str, what: str, **pool: Any) -> sa.Engine:
    try:
        engine = sa.create_engine(_with_driver(sa.make_url(url)), pool_pre_ping=True, hide_parameters=True, **pool)
    except sa.exc.NoSuchModuleError as error:
        raise UsageError(f"{what}: unknown kind of database '{url.partition(':')[0]}'") from error
    except (sa.exc.ArgumentError, ValueError) as error:
        example = f"sqlite:///{url}" if ":" not in url else "sqlite:///registry.db or postgresql://user@host/name"
        raise UsageError(f"{what}: not a database URL; write it as {example}") from error
    except ImportError as error:
        raise _driver_error(error, what) from error
    if engine.name == "postgresql":
        _accept_any_version(engine.dialect)
    return engine


def _with_driver(url: sa.URL) -> sa.URL:
    """SQLAlchemy's own choice for mysql:// needs a compiler. PyMySQL does not."""
    is_bare = url.drivername in ("mysql", "mariadb") and not find_spec("MySQLdb")
    return url.set(drivername=f"{url.drivername}+pymysql") if is_bare else url


def _driver_error(error: ImportError, what: str) -> UsageError:
    module = (error.name or "").partition(".")[0]
    if isinstance(error, ModuleNotFoundError) and module != "sqlalchemy":
        package = _PACKAGES.get(module, module)
        return UsageError(f"{what}: its driver is not installed; install the Python package '{package}'")
    way_round = "or export the tables to a workbook or a folder of CSV files, and give that to --registry"
    if module == "sqlalchemy":
        cause = f"its dialect was written for another SQLAlchemy than {sa.__version__}"
        return UsageError(f"{what}: {cause}; install a release of it that fits, {way_round}")
    return UsageError(f"{what}: its driver cannot be loaded ({reason_for(error)}); mend its installation, {way_round}")


def _accept_any_version(dialect: Any) -> None:
    """Kingbase and openGauss speak PostgreSQL's protocol, and give their own name where SQLAlchemy expects its."""
    from_its_name = dialect._get_server_version_info

    def version(conn: sa.Connection) -> tuple[int, ...]:
        try:
            return tuple(from_its_name(conn))
        except AssertionError:
            stated = re.match(r"(\d+)\.(\d+)", conn.exec_driver_sql("SHOW server_version").scalar_one())
            return tuple(map(int, stated.groups())) if stated else OLDEST_POSTGRESQL

    dialect._get_server_version_info = version


class Database:
    def __init__(self, url: str, what: str, timeout: float) -> None:
        self.engine, self.timeout = engine_for(url, what), timeout
        self._down: tuple[float, str] = (0.0, "")

    @property
    def missing_file(self) -> Path | None:
        """The path of a SQLite file that does not exist. Connecting would create an empty database there."""
        url = self.engine.url
        path = Path(url.database or "")
        return path if url.get_backend_name() == "sqlite" and "uri" not in url.query and not path.is_file() else None

    def answers(self, sql: str, keys: Iterable[Mapping[str, str]]) -> list[list[dict[str, Any]]]:
        """The rows for each set of parameters, in one transaction."""
        return self.ask(lambda conn: [list(map(dict, conn.execute(sa.text(sql), each).mappings())) for each in keys])

    def missing_tables(self, tables: Iterable[str]) -> list[str]:
        return self.ask(lambda conn: [name for name in dict.fromkeys(tables) if not sa.inspect(conn).has_table(name)])

    def ask(self, query: Callable[[sa.Connection], T]) -> T:
        """Runs a query on a thread that can be abandoned, because not every driver can time out."""
        if time.monotonic() < self._down[0]:
            raise Unavailable(self._down[1])
        result: Future[T] = Future()
        connected = threading.Event()

        def work() -> None:
            try:
                with self.reading(self.timeout) as conn:
                    connected.set()
                    result.set_result(query(conn))
            except Exception as error:
                if not result.done():
                    result.set_exception(error)

        threading.Thread(target=work, daemon=True).start()
        try:
            return result.result(self.timeout)
        except (TimeoutError, Unavailable, sa.exc.SQLAlchemyError) as error:
            reason = f"no answer in {self.timeout:g} s" if isinstance(error, TimeoutError) else reason_for(error)
            if not connected.is_set():
                self._down = time.monotonic() + RETRY_SECONDS, reason
            raise Unavailable(reason) from error

    @contextmanager
    def reading(self, timeout: float | None = None) -> Iterator[sa.Connection]:
        """A transaction that is always rolled back, and is read-only where the database supports that."""
        if self.missing_file:
            raise Unavailable(f"no such file: {self.missing_file}")
        try:
            conn = self.engine.connect()
        except Exception as error:  # a dialect may raise anything at a server that it does not know
            raise Unavailable(reason_for(error)) from error
        with conn:
            kind = "mariadb" if getattr(conn.dialect, "is_mariadb", False) else conn.dialect.name
            for statement in _READ_ONLY.get(kind, []):
                conn.exec_driver_sql(statement.format(milliseconds=round(1100 * (timeout or 0))))
            if isinstance(driver := conn.connection.driver_connection, sqlite3.Connection):
                deadline = time.monotonic() + 1.1 * (timeout or float("inf"))
                driver.set_progress_handler(lambda: time.monotonic() > deadline, 10_000)
            yield conn


def reason_for(error: Exception) -> str:
    return next(iter(str(getattr(error, "orig", None) or error).strip().splitlines()), type(error).__name__)[:200]
