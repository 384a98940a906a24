"""How a pack says where facts come from, and what the law fixes about rival sources."""

import re
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from policy_kb.pack_format.document_schema import TypeName
from policy_kb.rules.syntax import Expression
from policy_kb.text import Model, Text

_WRITES = re.compile(r"(?i)\b(insert|update|delete|merge|drop|alter|create|truncate|grant|into|call|attach|pragma)\b")
_QUOTED = re.compile(r"'[^']*'|\"[^\"]*\"")
_SPAN_WORDS = {"start": "end", "first": "last", "from": "to", "joined": "left"}
Code = Annotated[str, BeforeValidator(str)]  # YAML takes 110 for a number


class Query(Model):
    """One SELECT. Each `:name` in it is a fact, and it runs once for every valid value claimed for that fact."""

    title: Text
    sql: str
    tables: tuple[str, ...] = Field(min_length=1)  # what a snapshot must copy
    columns: dict[str, TypeName]
    synchronised: str | None = "updated_at"  # the column that gives a row's age
    optional: bool = False  # an office that does not handle the matter need not have its tables
    stale_after_days: int = Field(92, ge=0)  # an older row supports no refusal
    codes: dict[str, dict[str, tuple[Code, ...]]] = Field(default_factory=dict)  # by column: a value, and its codes
    only: dict[str, str] = Field(default_factory=dict)  # rows with another value in a coded column are left out
    may_be_empty: tuple[str, ...] | None = None  # where it is given, a NULL in any other column is unknown
    one_row_per: tuple[str, ...] | None = None  # rows that share these columns are about one thing; [] is all of them
    compared_with: dict[str, tuple[str, ...]] = Field(default_factory=dict)  # worked out on loading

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
        return tuple(dict.fromkeys(re.findall(r"(?<![:\w]):(\w+)", _QUOTED.sub("", self.sql))))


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
