"""How a pack describes papers: their kinds, and the fields that they state."""

import re
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from policy_kb.rules.syntax import Expression
from policy_kb.text import Model, Text, folded_pattern, has_han, squeeze
from policy_kb.values.types import TYPES, Scalar, ValueType

Standing = Literal["award", "agency", "registry", "employer", "applicant"]
PLACEHOLDER = re.compile(r"<([a-z_]+)>")
_YES_OR_NO = {"是": "true", "yes": "true", "否": "false", "no": "false"}
_SPACE = re.compile(r"(\[(?:\\.|[^]])*]|\(\?<[=!][^)]*\)|\\.)| (?![?*+{])")  # outside classes and look-behinds


def _compiled(source: object) -> re.Pattern[str]:
    """Among Chinese characters a space means nothing; between words it may be missing, as it often is in a scan."""
    spaced = ("" if has_han(str(source)) else " ").join(str(source).split())
    try:
        return folded_pattern(_SPACE.sub(lambda found: found[1] or " ?", spaced))
    except re.error as error:
        raise ValueError(f"'{source}' is not a pattern: {error.msg}") from error


def _type_name(name: str) -> str:
    if name not in TYPES:
        raise ValueError(f"no type '{name}'; there are {', '.join(TYPES)}")
    return name


Pattern = Annotated[re.Pattern[str], BeforeValidator(_compiled)]
TypeName = Annotated[str, AfterValidator(_type_name)]


class Meaning(Model):
    """Words and the value that they stand for. No value: these words settle nothing."""

    words: Pattern
    value: bool | str | None


class PaperField(Model):
    title: Text
    type: TypeName = "text"
    labels: tuple[Pattern, ...] = ()  # key words, the most telling first
    unless: Pattern | None = None  # words that make it another field's label
    meanings: tuple[Meaning, ...] = ()  # the first that fits
    of_range: Literal["first", "last"] | None = None  # which end it is where one label has a period beside it
    unlabelled: Literal["unique", "own_line"] | None = None

    @model_validator(mode="after")
    def _meanings_are_words(self) -> Self:
        if self.meanings and self.type != "text":
            raise ValueError("'meanings' go with the type 'text'")
        return self

    @property
    def value_type(self) -> ValueType:
        return TYPES[self.type]

    def rank(self, label: str) -> int | None:
        """How surely a label is this field's: 0 is best."""
        if self.unless and self.unless.search(label):
            return None
        return next((rank for rank, words in enumerate(self.labels) if words.search(label)), None)

    def meaning(self, text: str) -> Meaning | None:
        return next((meaning for meaning in self.meanings if meaning.words.search(text)), None)

    def typed(self, written: str) -> Scalar | None:
        """The one value that a person's entry spells, with nothing left over."""
        text = squeeze(written)
        if self.meanings:
            name = _YES_OR_NO.get(text.lower(), text.lower())
            named = (meaning for meaning in self.meanings if str(meaning.value).lower() == name)
            return meaning.value if (meaning := next(named, None) or self.meaning(text)) else None
        return next((value for value, start, end in self.value_type.find(text) if end - start == len(text)), None)


class PaperKind(Model):
    title: Text
    standing: Standing
    in_order_when: Expression | None = None  # otherwise what it says is heard, and cannot decide
    headings: tuple[Pattern, ...] = Field(min_length=1)
    unless: Pattern | None = None  # words that make a heading another kind's
    cues: tuple[Pattern, ...] = ()  # what its body tends to say
    one_page: bool = False  # each page that fits is a paper of its own, even with no heading
    fields: tuple[str, ...] = ()
    sentences: tuple[Pattern, ...] = ()  # with <field> where a value stands
    ignore: Pattern | None = None  # sentences that state nothing, such as what a party merely alleged
    columns: tuple[str, ...] = ()
    dated_by: str | None = None  # where it is not the usual field
    cites: bool = False  # whether its citations are the applicant's to get right

    def stated(self) -> list[str]:
        in_sentences = [name for sentence in self.sentences for name in PLACEHOLDER.findall(sentence.pattern)]
        return list(dict.fromkeys([*self.fields, *in_sentences]))


class Conventions(Model):
    """What the papers of a field have in common."""

    date_field: str  # the field that dates a paper
    other_labels: Pattern  # labels of no interest, known so that they are not taken for values
    label_endings: Pattern  # words that may follow a label's key word without being its value
    titles: Pattern  # how the title of any paper ends
    totals: Pattern  # a table row that is no entry
    review_marks: Pattern  # a comment that asks for a look
    seal_kinds: tuple[Meaning, ...] = ()  # by the words on a seal; any other is 'official'
    private: tuple[Pattern, ...] = ()  # what no field reads and a model must not see: the last group, or all of it
