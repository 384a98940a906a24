"""Read-only access to a SQL database, with a timeout on every query."""

import sqlite3
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import Future
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import sqlalchemy as sa

from policy_kb.errors import UsageError

T = TypeVar("T")
RETRY_SECONDS = 30.0  # before a database that could not be reached is tried again
_READ_ONLY = {
    "sqlite": ["PRAGMA query_only = ON"],
    "postgresql": ["SET TRANSACTION READ ONLY", "SET LOCAL statement_timeout = {milliseconds}"],
    "mysql": ["SET SESSION TRANSACTION READ ONLY"],
    "mariadb": ["SET SESSION TRANSACTION READ ONLY"],
    "oracle": ["SET TRANSACTION READ ONLY"],
}


class Unavailable(Exception):
    """Why a database did not answer, in one line with no password in it."""


def engine_for(url: str, what: str, **pool: Any) -> sa.Engine:
    try:
        return sa.create_engine(url, pool_pre_ping=True, hide_parameters=True, **pool)
    except sa.exc.NoSuchModuleError as error:
        raise UsageError(f"{what}: unknown kind of database '{url.partition(':')[0]}'") from error
    except (sa.exc.ArgumentError, ValueError) as error:
        example = f"sqlite:///{url}" if ":" not in url else "sqlite:///registry.db or postgresql://user@host/name"
        raise UsageError(f"{what}: not a database URL; write it as {example}") from error
    except ImportError as error:
        raise UsageError(f"{what}: its driver is not installed; install the Python package '{error.name}'") from error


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
        with self.engine.connect() as conn:
            for statement in _READ_ONLY.get(self.engine.dialect.name, []):
                conn.exec_driver_sql(statement.format(milliseconds=round(1100 * (timeout or 0))))
            if isinstance(driver := conn.connection.driver_connection, sqlite3.Connection):
                deadline = time.monotonic() + 1.1 * (timeout or float("inf"))
                driver.set_progress_handler(lambda: time.monotonic() > deadline, 10_000)
            yield conn


def reason_for(error: Exception) -> str:
    return next(iter(str(getattr(error, "orig", None) or error).strip().splitlines()), type(error).__name__)[:200]
