"""The registry, with a snapshot of it to fall back on."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import product
from typing import Any

from agents.data_validator.database import Database, Unavailable
from agents.data_validator.snapshot import taken_on
from agents.protocol.messages import Lookup, RegistryValue
from policy_kb.pack_format.fact_schema import Query
from policy_kb.registry_rows import belongs, synchronised
from policy_kb.values.types import ValueType


@dataclass(frozen=True)
class Registry:
    live: Database | None = None
    snapshot: Database | None = None
    recorded: tuple[Lookup, ...] = ()  # stored answers, which are reused without a query

    def ask(
        self, name: str, query: Query, parameters: Mapping[str, str], types: Mapping[str, ValueType] | None = None
    ) -> Lookup:
        """Runs a query. Given the `types` of its keys, it tries every spelling of each key."""
        lookup = Lookup(name, " ".join(query.sql.split()), parameters)
        if saved := next(
            (saved for saved in self.recorded if (saved.query, saved.parameters) == (name, parameters)), None
        ):
            return saved
        spellings = [types[key].spellings(value) if types else [value] for key, value in parameters.items()]
        keys = [dict(zip(parameters, values, strict=True)) for values in product(*spellings)]
        try:
            if self.live is None:
                raise Unavailable("no registry was given")
            return _fetch(lookup, query, keys, self.live)
        except Unavailable as failure:
            lookup = replace(lookup, failure=str(failure))
        try:
            if self.snapshot is None:
                return lookup
            return replace(_fetch(lookup, query, keys, self.snapshot), snapshot=taken_on(self.snapshot))
        except Unavailable as failure:
            return replace(lookup, failure=f"{lookup.failure}; snapshot: {failure}")


def _fetch(lookup: Lookup, query: Query, keys: list[dict[str, str]], database: Database) -> Lookup:
    answer: list[dict[str, Any]] = []
    for found in database.answers(query.sql, keys):
        # A database that ignores case gives the same rows for two spellings.
        answer += [row for row in found if row not in answer]
    cells = ({column.lower(): _cell(value) for column, value in row.items()} for row in answer)
    rows = tuple(row for row in cells if belongs(row, query))
    # A database returns rows in any order it likes; the hash must not depend on it.
    lines = sorted(json.dumps(row, ensure_ascii=False, sort_keys=True) for row in rows)
    days = [day for row in rows if (day := synchronised(row, query))]
    digest = hashlib.sha256("\n".join(lines).encode()).hexdigest()
    return replace(lookup, rows=rows, result_hash=digest, synchronised=max(days, default=None))


def _cell(value: Any) -> RegistryValue:
    return None if value is None else int(value) if isinstance(value, int) else str(value).strip() or None
