"""How a pack says where facts come from, and what the law fixes about rival sources."""

import re
from collections.abc import Callable
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from policy_kb.pack_format.document_schema import TypeName
from policy_kb.rules.syntax import Expression
from policy_kb.text import Model, Text

AGE = "updated_at"
OWN_TABLE = "source_rows"  # what the SQL of a query that is given as a table calls it
_WRITES = re.compile(r"(?i)\b(insert|update|delete|merge|drop|alter|create|truncate|grant|into|call|attach|pragma)\b")
_QUOTED = re.compile(r"'[^']*'|\"[^\"]*\"")
_SPAN_WORDS = {"start": "end", "first": "last", "from": "to", "joined": "left"}
Code = Annotated[str, BeforeValidator(str)]  # YAML takes 110 for a number
Name = Annotated[str, Field(pattern=r"^[A-Za-z_][A-Za-z0-9_]*$")]  # the pack's own, which its SQL may use as it is
Heading = Annotated[str, Field(min_length=1, coerce_numbers_to_str=True)]  # the office's, which is always quoted
_NO_ALIAS = "where|on|using|left|right|inner|outer|full|cross|natural|join|group|order|having|union|limit|fetch"


class Table(Model):
    """How an office stores a table that the pack's queries read."""

    name: Heading | None = None  # of its table, view, sheet or CSV file, if not the pack's
    columns: dict[Name, Heading | None] = Field(default_factory=dict)  # null for a column that it does not have
    codes: dict[str, dict[str, tuple[Code, ...]]] = Field(default_factory=dict)  # added to each query's
    empty: tuple[Code, ...] = ()  # what it writes for "none", such as 0 or 99991231

    def differs_from(self, table: str) -> bool:
        return self.name not in (None, table) or any(column != heading for column, heading in self.columns.items())


class Query(Model):
    """One SELECT. Each `:name` in it is a fact, and it runs once for every valid value claimed for that fact."""

    title: Text
    table: Table | None = None  # in place of `sql` and `tables`
    by: tuple[Name, ...] = ()  # with `table`: the facts that pick its rows
    sql: str
    tables: tuple[str, ...] = Field(min_length=1)  # what a snapshot must copy
    columns: dict[str, TypeName]
    synchronised: str | None = AGE  # the column that gives a row's age
    optional: bool = False  # an office that does not handle the matter need not have its tables
    stale_after_days: int = Field(92, ge=0)  # an older row supports no refusal
    codes: dict[str, dict[str, tuple[Code, ...]]] = Field(default_factory=dict)  # by column: a value, and its codes
    only: dict[str, str] = Field(default_factory=dict)  # rows with another value in a coded column are left out
    may_be_empty: tuple[str, ...] | None = None  # where it is given, a NULL in any other column is unknown
    one_row_per: tuple[str, ...] | None = None  # rows that share these columns are about one thing; [] is all of them
    compared_with: dict[str, tuple[str, ...]] = Field(default_factory=dict)  # worked out on loading
    stored_as: dict[str, Table] = Field(default_factory=dict)  # worked out on loading, by the name that `sql` uses

    @model_validator(mode="before")
    @classmethod
    def _select_from_table(cls, written: Any) -> Any:
        """Writes the SQL of a query that is given as a table. It keeps the keys of any SQL that it replaces."""
        if not (isinstance(written, dict) and written.get("table") and isinstance(written.get("columns"), dict)):
            return written
        by = written.get("by") or _keys(str(written.get("sql") or ""))
        if not (by and isinstance(by, list | tuple)):
            raise ValueError("a query with a 'table' needs 'by': the facts that pick its rows, as in [id_number]")
        columns = dict.fromkeys(map(str, filter(None, [*written["columns"], written.get("synchronised", AGE)])))
        sql = f"SELECT {', '.join(columns)} FROM {OWN_TABLE} WHERE " + " AND ".join(f"{key} = :{key}" for key in by)
        return written | {"by": by, "sql": f"{sql} ORDER BY {', '.join(columns)}", "tables": [OWN_TABLE]}

    @model_validator(mode="after")
    def _names_its_table(self) -> Self:
        if self.table and not self.table.name:
            raise ValueError("its 'table' needs a 'name'")
        if self.by and not self.table:
            raise ValueError("'by' goes with 'table'")
        return self

    @model_validator(mode="after")
    def _names_its_own_columns(self) -> Self:
        for column in (*self.codes, *self.only, *(self.may_be_empty or ()), *(self.one_row_per or ())):
            if column not in self.columns:
                raise ValueError(f"'{column}' is not among its 'columns'")
        for column, value in self.only.items():
            if value not in self.codes.get(column, ()):
                raise ValueError(f"'{value}' is not among the 'codes' of '{column}'")
        return self

    @model_validator(mode="after")
    def _only_reads(self) -> Self:
        bare = _QUOTED.sub("", self.sql).strip()
        if not re.match(r"(?i)(select|with)\b", bare) or ";" in bare or _WRITES.search(bare):
            raise ValueError("a query must be one SELECT that writes nothing")
        return self

    def allows_null(self, column: str) -> bool:
        if self.may_be_empty is not None:
            return column in self.may_be_empty
        return not (column in self.codes or self.compared_with.get(column) or column in dict(self.spans))

    @property
    def spans(self) -> list[tuple[str, str]]:
        """Pairs of columns whose names show that they open and close a period, as start_date and end_date do."""
        dated = [column for column, kind in self.columns.items() if kind in ("date", "month")]
        ends = {column: "_".join(_SPAN_WORDS.get(word, word) for word in column.split("_")) for column in dated}
        return [(start, end) for start, end in ends.items() if end != start and end in dated]

    @property
    def keys(self) -> tuple[str, ...]:
        return _keys(self.sql)

    @property
    def key_columns(self) -> set[str]:
        """The office's names for the columns by which rows are picked."""
        headings = (table.columns.get(key) for table in self.stored_as.values() for key in self.keys)
        return {*self.keys, *filter(None, headings)}

    @property
    def single_months(self) -> list[tuple[str, str]]:
        """The spans whose two ends are one column in the registry, which then has a row for each month."""
        return [
            (start, end)
            for start, end in self.spans
            for table in self.stored_as.values()
            if self.columns[start] == "month"
            and table.columns.get(start)
            and table.columns[start] == table.columns.get(end)
        ]

    def mentions(self, column: str) -> bool:
        return bool(re.search(rf"(?i)\b{re.escape(column)}\b|(select\s+|\.)\*", _QUOTED.sub("", self.sql)))

    def statement(self, quote: Callable[[str], str]) -> str:
        """The SQL on the office's tables. Each becomes a subquery, since older servers lack WITH or cannot index it."""
        renamed = {name.lower(): table for name, table in self.stored_as.items() if table.differs_from(name)}

        def subquery(found: re.Match[str]) -> str:
            if not (table := renamed.get((found["table"] or "").lower())):
                return found[0]
            # Without "t.", SQLite would take a quoted heading that does not exist for a piece of text.
            cells = [
                f"{f't.{quote(heading)}' if heading else 'CAST(NULL AS CHAR)'} AS {column}"
                for column, heading in table.columns.items()
                if self.mentions(column)
            ]
            source = f"SELECT {', '.join(cells) or '*'} FROM {quote(table.name or found['table'])} t"
            return f"{found['clause']} ({source}) {found['alias'] or found['table']}"

        alias = rf"(?:\s+(?:as\s+)?(?!(?:{_NO_ALIAS})\b)(?P<alias>\w+))?"
        return re.sub(rf"(?i){_QUOTED.pattern}|\b(?P<clause>from|join)\s+(?P<table>\w+){alias}", subquery, self.sql)


def _keys(sql: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(re.findall(r"(?<![:\w]):(\w+)", _QUOTED.sub("", sql))))


class RegistryClaim(Model):
    query: str
    when: Expression | None = None
    value: Expression


class Precedence(Model):
    """A paper that settles a fact whatever the others say. `form` stands for the matter's form."""

    paper: str
    clause: str
    first_made: bool = False
    indispensable: bool = False  # without such a paper the fact is unknown


class FactSource(Model):
    """Any paper that states the field of the same name claims the fact."""

    title: Text | None = None
    papers: tuple[str, ...] | None = None  # only these kinds
    admits: Expression | None = None  # a condition on `paper`: which papers may state the fact
    registry: tuple[RegistryClaim, ...] = ()
    prevails: Precedence | None = None
    plausible: Expression | None = None  # a condition on `value` and `paper`: whether the value is possible
    own_word: Literal["suffices", "needs_support"] = "suffices"
    identifies: bool = False  # a paper that gives another valid value is about someone else
