"""The folder that `kb import` fills: a SQLite file of texts and links, and what search derives from them."""

import hashlib
import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from datetime import date
from functools import cached_property
from pathlib import Path
from typing import Literal

from pydantic import TypeAdapter

from policy_kb.errors import UsageError
from policy_kb.law.law_names import LawNames, title_key
from policy_kb.statutes.cross_references import Link, links
from policy_kb.statutes.statute import Provision, Statute

FORMAT = 1
FILE = "statutes.sqlite"
ImportResult = Literal["added", "replaced", "unchanged"]
_STATUTE, _PROVISION = TypeAdapter(Statute), TypeAdapter(Provision)
_SCHEMA = f"""
CREATE TABLE IF NOT EXISTS statutes (id TEXT PRIMARY KEY, digest TEXT NOT NULL, particulars TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS provisions (
    statute TEXT, position INTEGER, key TEXT, content TEXT NOT NULL, PRIMARY KEY (statute, position));
CREATE TABLE IF NOT EXISTS links (statute TEXT, source TEXT, relation TEXT, target TEXT, title TEXT, extent TEXT);
CREATE INDEX IF NOT EXISTS links_by_relation ON links (relation);
PRAGMA user_version = {FORMAT};
"""


class KnowledgeBase:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        if not (folder / FILE).is_file():
            raise UsageError(f"--kb: {folder} holds no statutes; fill it with 'policy-review kb import'")
        with _connect(folder) as database:
            rows = database.execute("SELECT id, digest, particulars FROM statutes ORDER BY id").fetchall()
        self.statutes = {name: _STATUTE.validate_json(metadata) for name, _, metadata in rows}
        self.digest = hashlib.sha256("".join(digest for _, digest, _ in rows).encode()).hexdigest()
        self._wordings: dict[str, list[Statute]] = defaultdict(list)
        for statute in sorted(self.statutes.values(), key=lambda statute: statute.worded):
            for title in (statute.title, *statute.carries):
                self._wordings[title_key(title)].append(statute)

    def wordings(self, title: str) -> list[Statute]:
        """A statute's versions, the oldest first."""
        return self._wordings.get(title_key(title), [])

    def wording_on(self, title: str, day: date) -> Statute | None:
        """The version that applied on the day, or the earliest if the day is before them all."""
        known = self.wordings(title)
        return next((statute for statute in reversed(known) if statute.worded <= day), known[0] if known else None)

    def provisions(self, statute: Statute) -> list[Provision]:
        with _connect(self.folder) as database:
            return _provisions(database, statute.id)

    def provision(self, statute: Statute, key: str) -> Provision | None:
        with _connect(self.folder) as database:
            query = "SELECT content FROM provisions WHERE statute = ? AND key = ?"
            row = database.execute(query, (statute.id, key)).fetchone()
        return _PROVISION.validate_json(row[0]) if row else None

    def links(self, relation: str = "%") -> list[tuple[Statute, Link]]:
        with _connect(self.folder) as database:
            rows = database.execute("SELECT * FROM links WHERE relation LIKE ?", (relation,))
            return [(self.statutes[statute], Link(*link)) for statute, *link in rows if statute in self.statutes]

    @cached_property
    def repeals(self) -> dict[str, list[tuple[Statute, Link]]]:
        """The repeals, by the node repealed."""
        found = defaultdict(list)
        for statute, link in self.links("repeals"):
            found[link.target].append((statute, link))
        return dict(found)


def names_of(statutes: Iterable[Statute], names: LawNames) -> LawNames:
    for statute in statutes:
        names.add(statute.title, [statute.number], local=bool(statute.region))
        for title in statute.carries:
            names.add(title, [], local=bool(statute.region), holder=statute.title)
    return names


def store(folder: Path, texts: Iterable[tuple[Statute, list[Provision]]]) -> Iterator[ImportResult]:
    """Stores the statutes in one transaction. One that is already there, word for word, is not written again."""
    with _connect(folder, create=True) as database, database:
        changes = [_put(database, statute, provisions) for statute, provisions in texts]
        if set(changes) - {"unchanged"}:
            # A new text can be what an older one's short name meant, so all links are drawn again.
            statutes = [_STATUTE.validate_json(row) for (row,) in database.execute("SELECT particulars FROM statutes")]
            names = names_of(statutes, LawNames())
            database.execute("DELETE FROM links")
            for statute in statutes:
                found = dict.fromkeys(links(statute, _provisions(database, statute.id), names))
                database.executemany("INSERT INTO links VALUES (?,?,?,?,?,?)", ((statute.id, *link) for link in found))
    return iter(changes)


def _put(database: sqlite3.Connection, statute: Statute, provisions: list[Provision]) -> ImportResult:
    metadata = _STATUTE.dump_json(statute).decode()
    contents = [_PROVISION.dump_json(provision, exclude_defaults=True).decode() for provision in provisions]
    digest = hashlib.sha256("\n".join([metadata, *contents]).encode()).hexdigest()
    before = database.execute("SELECT digest FROM statutes WHERE id = ?", (statute.id,)).fetchone()
    if before == (digest,):
        return "unchanged"
    database.execute("REPLACE INTO statutes VALUES (?,?,?)", (statute.id, digest, metadata))
    database.execute("DELETE FROM provisions WHERE statute = ?", (statute.id,))
    rows = ((statute.id, n, p.key, content) for n, (p, content) in enumerate(zip(provisions, contents, strict=True)))
    database.executemany("INSERT INTO provisions VALUES (?,?,?,?)", rows)
    return "replaced" if before else "added"


def _provisions(database: sqlite3.Connection, statute: str) -> list[Provision]:
    rows = database.execute("SELECT content FROM provisions WHERE statute = ? ORDER BY position", (statute,))
    return [_PROVISION.validate_json(content) for (content,) in rows]


@contextmanager
def _connect(folder: Path, create: bool = False) -> Iterator[sqlite3.Connection]:
    try:
        with closing(sqlite3.connect(folder / FILE, timeout=120)) as database:
            [found] = database.execute("PRAGMA user_version").fetchone()
            if found > FORMAT:
                raise UsageError(f"--kb: {folder} has format {found}, from a later release")
            if create and not found:
                database.executescript(_SCHEMA)
            yield database
    except sqlite3.DatabaseError as error:
        raise UsageError(f"--kb: {folder / FILE}: {error}") from error
