"""The review page's view model: findings that need a person come first, with their conflicts beside them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import NamedTuple, get_args

from agents.protocol.blocks import Locator
from agents.protocol.messages import Outcome, RegistryValue
from agents.protocol.review_json import Conflict, FileEvidence, Finding, Intervention, RegistryEvidence, Review
from agents.protocol.wording import Wording
from agents.report_composer.llm_advice_view import Aside, on_conflict, on_finding, on_papers
from agents.report_composer.view_model import cautions
from policy_kb.pack_format.document_schema import PaperField
from policy_kb.pack_format.model import Pack
from policy_kb.rules.scope import Scope
from review.casework.document_pages import DocumentPage, number_of
from review.casework.finding_actions import marks_in, settable
from review.web.excerpts import anchor

_SEVERITY = (*get_args(Outcome), "note")


class ViewerPlace(NamedTuple):
    """A place, as the viewer finds it."""

    page: int
    box: str  # left, top, right and bottom on the upright page
    anchor: str


def viewer_place(at: Locator, pages: Sequence[DocumentPage]) -> ViewerPlace | None:
    if (number := number_of(at, pages)) is None:
        return None
    page = pages[number - 1]
    box = at.bbox.turned(page.turn) if at.bbox and page.is_picture else ()
    return ViewerPlace(number, " ".join(f"{edge:.4f}" for edge in box), "" if page.is_picture else anchor(at))


def choices_of(field: PaperField, pack: Pack, wording: Wording) -> tuple[tuple[str, str], ...]:
    """A field's fixed values, each with the words that reports use for it."""
    scope = Scope(pack.vocabulary(pack.matter_for(())), {}, wording.language)
    values = dict.fromkeys(meaning.value for meaning in field.meanings if meaning.value is not None)
    return tuple((str(value), scope.show(value)) for value in values)


@dataclass(frozen=True)
class CaseView:
    review: Review
    pages: list[DocumentPage]
    pack: Pack
    wording: Wording  # the review's own

    @cached_property
    def flagged(self) -> list[Finding]:
        return sorted((f for f in self.review.findings if f.effect), key=lambda f: _SEVERITY.index(f.effect))

    @cached_property
    def overridden(self) -> list[Finding]:
        """Passes that a reviewer gave, shown apart so that they are not hidden among the rules' own."""
        return [finding for finding in self.review.findings if finding.overridden and not finding.effect]

    def plain(self, status: str) -> list[Finding]:
        return [f for f in self.review.findings if f.status == status and not (f.effect or f.overridden)]

    @cached_property
    def conflicts(self) -> list[Conflict]:
        """The conflicts that no flagged finding shows."""
        shown = [conflict for finding in self.flagged for conflict in self.conflicts_of(finding)]
        return [conflict for conflict in self.review.conflicts if conflict.kind != "mark" and conflict not in shown]

    def conflicts_of(self, finding: Finding) -> list[Conflict]:
        names = {*(gap.subject for gap in finding.gaps), *(step.name for step in finding.working)}
        spots = {key for key in finding.evidence[: finding.on_the_spot] if self.kind(key) == "file"}
        found = (c for c in self.review.conflicts if c.fact in names or not spots.isdisjoint(self.cited_by([c])))
        return sorted((c for c in found if c.kind != "mark"), key=lambda conflict: not conflict.is_open)

    def cited_by(self, conflicts: list[Conflict]) -> set[str]:
        sources = (source for c in conflicts for side in c.candidates for source in side.sources)
        return {key for source in sources for key in source.evidence[:4]}

    def wanting(self, finding: Finding) -> list[str]:
        """The missing facts of a finding that a reviewer can supply."""
        return list(dict.fromkeys(gap.subject for gap in finding.gaps if gap.subject in self.settable))

    @cached_property
    def settable(self) -> list[str]:
        return settable(self.review, self.pack)

    @cached_property
    def choices(self) -> dict[str, tuple[tuple[str, str], ...]]:
        """By field. Free-text fields are left out."""
        fields = self.pack.fields.items()
        return {name: choices_of(field, self.pack, self.wording) for name, field in fields if field.meanings}

    def marks(self, finding: Finding) -> dict[str, FileEvidence]:
        """Several marks under one finding, each of which is cleared by itself."""
        marks = marks_in(finding, self.review) if finding.effect else {}
        return marks if len(marks) > 1 else {}

    @cached_property
    def unplaced_page(self) -> int | None:
        """The first page that a person must name or key in, if the review is held for one."""
        lacking = any(gap.kind == "unreadable" for finding in self.review.findings for gap in finding.gaps)
        unnamed = (n for n in range(1, len(self.pages) + 1) if n not in self.papers)
        unread = (n for n, page in enumerate(self.pages, 1) if n not in self.papers and page.problems)
        return next(chain(unread, unnamed), None) if lacking or not self.review.matter else None

    def pages_of(self, file: str) -> list[int]:
        return [n for n, page in enumerate(self.pages, 1) if page.at.file == file]

    def advice(self, about: Finding | Conflict | None = None) -> list[Aside]:
        """What a model said of a finding, of a conflict, or else of the papers."""
        match about:
            case Finding():
                return on_finding(self.review, about.check, self.wording)
            case Conflict():
                return on_conflict(self.review, about, self.wording)
        return on_papers(self.review, self.wording)

    def kind(self, key: str) -> str:
        kinds = {FileEvidence: "file", RegistryEvidence: "registry", Intervention: "decision"}
        return kinds[type(self.review.evidence[key])]

    def spot(self, at: Locator) -> ViewerPlace | None:
        return viewer_place(at, self.pages)

    @cached_property
    def papers(self) -> dict[int, str]:
        """The titles of the papers that start on each page."""
        places = {self.wording.place(page.at) + " ": n for n, page in enumerate(self.pages, 1)}
        titles: dict[int, list[str]] = {}
        for paper in self.review.papers:
            if place := max(filter(f"{paper.place} ".startswith, places), key=len, default=None):
                titles.setdefault(places[place], []).append(paper.title)
        return {number: self.wording.listed(own) for number, own in titles.items()}

    @property
    def answers(self) -> dict[str, RegistryEvidence]:
        return {key: item for key, item in self.review.evidence.items() if isinstance(item, RegistryEvidence)}

    def table(self, answer: RegistryEvidence, most: int) -> tuple[list[str], list[list[RegistryValue]]]:
        return list(map(self.title, answer.rows[0])), [list(row.values()) for row in answer.rows[:most]]

    def title(self, name: str) -> str:
        title = self.pack.title_of(name, None)
        return title[self.review.language] if title else name

    @property
    def warnings(self) -> list[str]:
        return cautions(self.review, self.wording)
