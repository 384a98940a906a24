"""A statute and its parts. IDs read as `社会保险法@2018-12-29#16.2.3`: text, wording, article, paragraph and item."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from typing import Literal

from policy_kb.law.law_names import title_key
from policy_kb.law.precedence import Level

ProvisionKind = Literal["article", "section", "annex"]


@dataclass(frozen=True, slots=True)
class Paragraph:
    text: str
    items: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Provision:
    """A 第X条, a notice's 一、 section, or an annex. What stands before the first of them is section 0."""

    kind: ProvisionKind
    number: int
    paragraphs: tuple[Paragraph, ...]
    inserted: int = 0  # 之一 is 1
    chapter: str = ""

    @property
    def key(self) -> str:
        return provision_key(self.number, self.inserted, self.kind)

    @property
    def text(self) -> str:
        return "\n".join(line for paragraph in self.paragraphs for line in (paragraph.text, *paragraph.items))

    def parts(self) -> Iterator[tuple[str, str]]:
        """Each paragraph and item, with the end of its ID."""
        for n, paragraph in enumerate(self.paragraphs, 1):
            yield f"{self.key}.{n}", paragraph.text
            yield from ((f"{self.key}.{n}.{k}", item) for k, item in enumerate(paragraph.items, 1))

    def has(self, paragraph: int | None, item: int | None) -> bool:
        within = self.paragraphs[paragraph - 1 : paragraph] if paragraph else self.paragraphs
        return any(len(each.items) >= (item or 0) for each in within)


@dataclass(frozen=True)
class Statute:
    """One wording of a text. Whatever neither the text nor its importer says is left empty."""

    title: str
    number: str = ""
    issuer: str = ""
    level: Level | None = None
    region: str = ""
    promulgated: date | None = None
    effective: date | None = None
    commenced: date | None = None  # what the text says of itself, which an amendment leaves as it was
    expires: date | None = None
    url: str = ""
    carries: tuple[str, ...] = ()  # the title of a text that this one issues or approves, and whose articles it holds

    @property
    def key(self) -> str:
        return title_key(self.title)

    @property
    def id(self) -> str:
        return f"{self.key}@{self.promulgated or self.effective or 'undated'}"

    @property
    def worded(self) -> date:
        """From when this wording applies."""
        return max(filter(None, (self.promulgated, self.effective)), default=date.min)

    @property
    def since(self) -> date | None:
        return min(filter(None, (self.commenced, self.effective)), default=self.promulgated)


def provision_key(number: int, inserted: int = 0, kind: ProvisionKind = "article") -> str:
    return {"article": "", "section": "s", "annex": "a"}[kind] + str(number) + (f"-{inserted}" if inserted else "")
