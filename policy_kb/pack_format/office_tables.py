"""Applies what a pack says once about each of the office's tables to every query that reads it."""

from collections.abc import Mapping

from policy_kb.pack_format.fact_schema import OWN_TABLE, Query, Table
from policy_kb.pack_format.model import Origin


def on_office_tables(
    queries: Mapping[str, Query], tables: Mapping[str, Table], origins: Mapping[tuple[str, str], Origin]
) -> dict[str, Query]:
    for name, table in tables.items():
        readers = [query for query in queries.values() if name in query.tables]
        if not readers and (table.differs_from(name) or table.codes):
            read = dict.fromkeys(each for query in queries.values() for each in query.tables if each != OWN_TABLE)
            file, place = origins["tables", name]
            raise file.error(place, f"no query reads a table '{name}'; they read {', '.join(read)}")
        _check_columns(table, readers, origins["tables", name])
    applied = {}
    for name, query in queries.items():
        file, place = origins["queries", name]
        if own := query.table:
            _check_columns(own, [query], (file, (*place, "table")))
            unchanged = {column: column for column in (*query.keys, *query.columns, query.synchronised) if column}
            applied[name] = _apply(query, {OWN_TABLE: own.model_copy(update={"columns": unchanged | own.columns})})
        else:
            applied[name] = _apply(query, {each: tables[each] for each in query.tables if each in tables})
        for _, end in applied[name].single_months:
            if query.allows_null(end):  # what is still running would seem to have ended with the last row
                file, place = (file, place) if own else origins["tables", next(iter(applied[name].stored_as))]
                raise file.error(place, f"'{end}' needs a column of its own, which is empty while a span is open")
    return applied


def _check_columns(table: Table, readers: list[Query], origin: Origin) -> None:
    file, place = origin
    for column, heading in table.columns.items():
        if heading != column and not any(query.mentions(column) for query in readers):
            problem = f"no query reads a column '{column}'; the pack's name goes first, and the office's after it"
            raise file.error((*place, "columns", column), problem)
    for column, codes in table.codes.items():
        if not any(column in query.columns for query in readers):
            raise file.error((*place, "codes", column), f"no rule reads a column '{column}'")
        meant = dict.fromkeys(value for query in readers for value in query.codes.get(column, ()))
        for value, own in codes.items():
            here = (*place, "codes", column, value)
            if meant and value not in meant:
                raise file.error(here, f"the rules know no '{value}'; they know {', '.join(meant)}")
            if twice := [code for other in codes if other != value for code in codes[other] if code in own]:
                raise file.error(here, f"the code {twice[0]} is given two meanings")


def _apply(query: Query, tables: dict[str, Table]) -> Query:
    codes = {column: dict(values) for column, values in query.codes.items()}
    for table in tables.values():
        for column in table.codes.keys() & query.columns.keys():
            for value, more in table.codes[column].items():
                codes.setdefault(column, {})[value] = (*codes.get(column, {}).get(value, ()), *more)
    names = tuple((tables[name].name or name) if name in tables else name for name in query.tables)
    return query.model_copy(update={"stored_as": tables, "codes": codes, "tables": names})
