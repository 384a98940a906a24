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
            keys = {key for query in queries for key in query.key_columns}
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
    types = {column.name: _portable_type(column.type, source.dialect) for column in table.columns}
    columns = (sa.Column(name, kind, index=name in keys) for name, kind in types.items())
    target = sa.Table(table.name, sa.MetaData(), *columns)
    target.drop(copy, checkfirst=True)
    target.create(copy)
    texts, count = {name for name, kind in types.items() if isinstance(kind, sa.String)}, 0
    for rows in source.execute(table.select().execution_options(yield_per=BATCH_ROWS)).mappings().partitions():
        cells = [{n: str(v) if n in texts and v is not None else v for n, v in row.items()} for row in rows]
        copy.execute(target.insert(), cells)
        count += len(rows)
    return count


def _portable_type(kind: sa.types.TypeEngine[Any], source: sa.Dialect) -> sa.types.TypeEngine[Any]:
    """With no collation and no list of values, which only the source may know."""
    # MySQL allows the date 0000-00-00, which no other database takes as one.
    if source.name in ("mysql", "mariadb") and isinstance(kind, sa.Date | sa.DateTime | sa.Time):
        return sa.String(32)
    if isinstance(kind, sa.String):
        return sa.String(kind.length) if kind.length and not isinstance(kind, sa.Text) else sa.Text()
    try:
        return kind.as_generic()
    except NotImplementedError:
        return sa.Text()
