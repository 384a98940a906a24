"""A dated copy of the tables that a pack reads."""

from collections.abc import Iterable
from datetime import date
from typing import Any

import sqlalchemy as sa

from agents.data_validator.database import Database, Unavailable, engine_for, reason_for
from policy_kb.errors import UsageError
from policy_kb.pack_format.fact_schema import Query

FORMAT = 1
BATCH_ROWS = 5_000
_INFO = sa.Table(
    "policy_review_snapshot", sa.MetaData(), sa.Column("format", sa.Integer), sa.Column("taken_on", sa.Date)
)


def take(registry: Database, url: str, queries: Iterable[Query], today: date) -> dict[str, int]:
    """Copies the tables in one transaction, so a failure keeps the earlier snapshot. Returns their row counts."""
    queries = list(queries)
    target = engine_for(url, "--to")
    try:
        with registry.reading() as source, target.begin() as copy:
            if target.dialect.name == "sqlite":
                copy.exec_driver_sql("BEGIN")  # its driver would commit each DROP and CREATE by itself
            names = list(dict.fromkeys(table for query in queries for table in query.tables))
            needed = {table for query in queries if not query.optional for table in query.tables}
            absent = [name for name in names if name not in needed and not sa.inspect(source).has_table(name)]
            present = set(sa.inspect(copy).get_table_names())
            if _INFO.name not in present and present & set(names):
                raise UsageError("--to: that database holds registry tables and is no snapshot, so it was left alone")
            keys = {key for query in queries for key in query.keys}
            tables = (sa.Table(name, sa.MetaData(), autoload_with=source) for name in names if name not in absent)
            counts = {table.name: _copy(table, source, copy, keys) for table in tables}
            for name in absent:  # an earlier copy must not pass for today's
                sa.Table(name, sa.MetaData()).drop(copy, checkfirst=True)
            _INFO.drop(copy, checkfirst=True)
            _INFO.create(copy)
            copy.execute(_INFO.insert().values(format=FORMAT, taken_on=today))
            return counts
    except sa.exc.NoSuchTableError as error:
        raise UsageError(f"--registry: no table '{error}', which the pack reads") from error
    except (Unavailable, sa.exc.SQLAlchemyError) as error:
        raise UsageError(f"no snapshot was taken: {reason_for(error)}") from error
    finally:
        target.dispose()


def taken_on(snapshot: Database) -> date:
    info = snapshot.ask(
        lambda conn: conn.execute(_INFO.select()).first() if sa.inspect(conn).has_table(_INFO.name) else None
    )
    if info is None:
        raise Unavailable("it was not made by 'snapshot take'")
    if info.format > FORMAT:
        raise Unavailable(f"its format, {info.format}, is from a later release")
    day: date = info.taken_on
    return day


def _copy(table: sa.Table, source: sa.Connection, copy: sa.Connection, keys: set[str]) -> int:
    columns = [
        sa.Column(column.name, _generic_type(column.type), index=column.name in keys) for column in table.columns
    ]
    target = sa.Table(table.name, sa.MetaData(), *columns)
    target.drop(copy, checkfirst=True)
    target.create(copy)
    count = 0
    for rows in source.execute(table.select().execution_options(yield_per=BATCH_ROWS)).mappings().partitions():
        copy.execute(target.insert(), list(map(dict, rows)))
        count += len(rows)
    return count


def _generic_type(kind: sa.types.TypeEngine[Any]) -> sa.types.TypeEngine[Any]:
    try:
        return kind.as_generic()
    except NotImplementedError:
        return sa.Text()
