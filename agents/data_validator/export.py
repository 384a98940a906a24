"""A registry that is only an export. Its sheets are read once into a SQLite file, which every process then shares."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path
from typing import TypeVar

import sqlalchemy as sa

from agents.data_validator.database import Database, Unavailable
from policy_kb.errors import UsageError
from policy_kb.pack_format.fact_schema import AGE
from policy_kb.text import squeeze

T = TypeVar("T")
LOST = "#LOST"  # begins what stands in place of a number that has lost digits
WAIT_SECONDS = 3_600  # for another process that is reading the same export
_INFO = "policy_review_export"


@dataclass(frozen=True)
class Sheet:
    name: str
    headings: list[str]
    rows: list[list[str | None]]
    exported_on: date


def plain_name(name: str) -> str:
    """A heading without the spacing and the full-width forms in which two people would type it differently."""
    return squeeze(name)


class Export(Database):
    """`version` is cheap, and changes whenever the files do. Either function may raise Unavailable."""

    def __init__(
        self, copy: Path, version: Callable[[], str], read: Callable[[], Iterable[Sheet]], timeout: float
    ) -> None:
        super().__init__(sa.URL.create("sqlite", database=str(copy)).render_as_string(), "--registry", timeout)
        self._copy, self._version, self._read = copy, version, read
        self._seen: tuple[str, str | None] = "", None  # a version, and why it could not be read

    @property
    def missing_file(self) -> None:
        """The copy is made whenever it is missing."""

    def ask(self, query: Callable[[sa.Connection], T]) -> T:
        self.refresh()  # first, since the timeout is for a query and not for reading a workbook
        return super().ask(query)

    @contextmanager
    def reading(self, timeout: float | None = None) -> Iterator[sa.Connection]:
        self.refresh()
        with super().reading(timeout) as conn:
            yield conn

    def must_be_readable(self) -> None:
        try:
            self.refresh()
        except Unavailable as error:
            raise UsageError(f"--registry: {error}") from error

    def exported_on(self, tables: Iterable[str]) -> date | None:
        """The date of the oldest of these tables."""
        return min((date.fromisoformat(day) for day, _ in self._about(tables)), default=None)

    def lost_numbers(self, tables: Iterable[str]) -> int:
        return sum(lost for _, lost in self._about(tables))

    def unread_twins(self, tables: Iterable[str]) -> list[tuple[str, str]]:
        """Each other sheet that has the headings of one of these tables and is not read with it, and that table."""

        def headings(conn: sa.Connection) -> dict[str, set[str]]:
            schema = sa.inspect(conn)
            return {name: {c["name"] for c in schema.get_columns(name)} for name in schema.get_table_names()}

        sheets, names = self.ask(headings), {plain_name(name).lower() for name in tables}
        read = [name for name in sheets if name.lower() in names]
        unread = (name for name in sheets if not name.startswith(tuple(read)))
        return [(other, name) for other in unread for name in read if sheets[other] == sheets[name]]

    def refresh(self) -> None:
        if (version := self._version()) != self._seen[0] or not self._copy.exists():
            try:
                self._load(version)
                self._seen = version, None
            except Unavailable as error:
                self._seen = version, str(error)
            except (OSError, sqlite3.Error) as error:
                raise Unavailable(f"the export cannot be copied to {self._copy} ({error})") from error
            self.engine.dispose()  # its connections may be to a copy that has since been deleted
        if failure := self._seen[1]:
            raise Unavailable(failure)

    def _about(self, tables: Iterable[str]) -> list[tuple[str, int]]:
        names = {plain_name(name).lower() for name in tables}
        rows = self.answers(f"SELECT name, exported_on, lost FROM {_INFO}", [{}])[0]
        return [(row["exported_on"], row["lost"]) for row in rows if row["name"].lower() in names]

    def _load(self, version: str) -> None:
        """One transaction, whose lock makes other processes wait for this reading and not repeat it."""
        self._copy.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._copy.touch(mode=0o600)
        with closing(sqlite3.connect(self._copy, timeout=WAIT_SECONDS, isolation_level=None)) as copy, copy:
            copy.execute("PRAGMA secure_delete = ON")
            copy.execute("BEGIN IMMEDIATE")
            tables = [name for (name,) in copy.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
            if _INFO in tables and copy.execute(f"SELECT 1 FROM {_INFO} WHERE version = ?", [version]).fetchone():
                return
            for name in tables:
                copy.execute(f"DROP TABLE {_quoted(name)}")
            copy.execute(f"CREATE TABLE {_INFO} (name, exported_on, lost, version)")
            for sheet in _with_continuations(list(self._read())):
                _write(sheet, copy)
                lost = sum(cell.startswith(LOST) for row in sheet.rows for cell in row if cell)
                about = sheet.name, str(sheet.exported_on), lost, version
                copy.execute(f"INSERT INTO {_INFO} VALUES (?, ?, ?, ?)", about)


def _with_continuations(sheets: list[Sheet]) -> Iterator[Sheet]:
    """A long table goes on in NAME(2) or NAME_2, under the same headings."""
    for sheet in sheets:
        parts = [each for each in sheets if each.name.startswith(sheet.name) and each.headings == sheet.headings]
        rows, day = [row for part in parts for row in part.rows], min(part.exported_on for part in parts)
        yield replace(sheet, rows=rows, exported_on=day)


def _write(sheet: Sheet, copy: sqlite3.Connection) -> None:
    table, columns = _quoted(sheet.name), [_quoted(heading) for heading in sheet.headings]
    age = [] if AGE in map(str.lower, sheet.headings) else [AGE]
    copy.execute(f"CREATE TABLE {table} ({', '.join(f'{column} TEXT' for column in [*columns, *age])})")
    copy.executemany(f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})", sheet.rows)
    copy.execute(f"UPDATE {table} SET {AGE} = ? WHERE {AGE} IS NULL", [str(sheet.exported_on)])
    for n, column in enumerate(columns):  # any may be a key, since one copy serves every pack
        copy.execute(f"CREATE INDEX {_quoted(f'{sheet.name}/{n}')} ON {table} ({column})")


def _quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'
