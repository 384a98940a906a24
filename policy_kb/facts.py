"""How a pack says where facts come from, and what the law fixes about rival sources."""

import re
from typing import Literal, Self

from pydantic import Field, model_validator

from policy_kb.papers import TypeName
from policy_kb.rules.syntax import Expression
from policy_kb.text import Model, Text

_WRITES = re.compile(r"(?i)\b(insert|update|delete|merge|drop|alter|create|truncate|grant|into|call|attach|pragma)\b")
_QUOTED = re.compile(r"'[^']*'|\"[^\"]*\"")


class Query(Model):
    """One SELECT. Each `:name` in it is a fact, and it runs once for every valid value claimed for that fact."""

    title: Text
    sql: str
    tables: tuple[str, ...] = Field(min_length=1)  # what a snapshot must copy
    columns: dict[str, TypeName]
    synchronised: str | None = "updated_at"  # the column that gives a row's age
    optional: bool = False  # an office that does not handle the matter need not have its tables

    @model_validator(mode="after")
    def _only_reads(self) -> Self:
        bare = _QUOTED.sub("", self.sql).strip()
        if not re.match(r"(?i)(select|with)\b", bare) or ";" in bare or _WRITES.search(bare):
            raise ValueError("a query must be one SELECT that writes nothing")
        return self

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
    admits: Expression | None = None  # of `paper`
    registry: tuple[RegistryClaim, ...] = ()
    prevails: Precedence | None = None
    plausible: Expression | None = None  # of `value` and `paper`
    own_word: Literal["suffices", "needs_support"] = "suffices"
    identifies: bool = False  # a paper that gives another valid value is about someone else
