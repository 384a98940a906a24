"""The registry, with a snapshot of it to fall back on."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date
from typing import Any

from agents.data_validator.database import Database, Unavailable
from agents.data_validator.snapshot import taken_on
from agents.protocol import Cell, Lookup
from policy_kb.facts import Query
from policy_kb.values.types import TYPES


@dataclass(frozen=True)
class Registry:
    live: Database | None = None
    snapshot: Database | None = None
    recorded: tuple[Lookup, ...] = ()  # answers from the record, which are not asked for again

    def ask(self, name: str, query: Query, parameters: Mapping[str, str]) -> Lookup:
        lookup = Lookup(name, " ".join(query.sql.split()), parameters)
        if said := next((said for said in self.recorded if (said.query, said.parameters) == (name, parameters)), None):
            return said
        try:
            if self.live is None:
                raise Unavailable("no registry was given")
            return _answered(lookup, query, self.live)
        except Unavailable as failure:
            lookup = replace(lookup, failure=str(failure))
        try:
            return (
                replace(_answered(lookup, query, self.snapshot), snapshot=taken_on(self.snapshot))
                if self.snapshot
                else lookup
            )
        except Unavailable as failure:
            return replace(lookup, failure=f"{lookup.failure}; snapshot: {failure}")


def _answered(lookup: Lookup, query: Query, database: Database) -> Lookup:
    answer = database.rows(query.sql, lookup.parameters)
    rows = tuple({column.lower(): _cell(value) for column, value in row.items()} for row in answer)
    # A database returns rows in any order it likes; the hash must not depend on it.
    written = sorted(json.dumps(row, ensure_ascii=False, sort_keys=True) for row in rows)
    stamps = (str(row.get(query.synchronised or "", "")) for row in rows)
    days = [found.value for stamp in stamps for found in TYPES["date"].find(stamp) if isinstance(found.value, date)]
    digest = hashlib.sha256("\n".join(written).encode()).hexdigest()
    return replace(lookup, rows=rows, result_hash=digest, synchronised=max(days, default=None))


def _cell(value: Any) -> Cell:
    return None if value is None else int(value) if isinstance(value, int) else str(value).strip() or None
