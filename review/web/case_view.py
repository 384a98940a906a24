"""The review page's view model: findings that need a person come first, with their conflicts beside them."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, get_args

from agents.protocol.blocks import Locator
from agents.protocol.messages import Outcome, RegistryValue
from agents.protocol.review_json import Conflict, FileEvidence, Finding, Intervention, RegistryEvidence, Review
from agents.protocol.wording import Wording
from agents.report_composer.llm_advice_view import Aside, on_conflict, on_finding, on_papers
from agents.report_composer.view_model import cautions
from policy_kb.pack_format.model import Pack
from review.casework.document_pages import DocumentPage, number_of
from review.casework.finding_actions import settable
from review.web.excerpts import anchor

_SEVERITY = (*get_args(Outcome), "note")


class ViewerPlace(NamedTuple):
    """A place, as the viewer finds it."""

    page: int
    box: str  # left, top, right and bottom on the upright page
    anchor: str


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
    def choices(self) -> dict[str, list[str]]:
        """By field, the fixed values to choose from. Free-text fields are left out."""
        return {
            name: list(dict.fromkeys(str(meaning.value) for meaning in field.meanings if meaning.value is not None))
            for name, field in self.pack.fields.items()
            if field.meanings
        }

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
        if (number := number_of(at, self.pages)) is None:
            return None
        page = self.pages[number - 1]
        box = at.bbox.turned(page.turn) if at.bbox and page.is_picture else ()
        return ViewerPlace(number, " ".join(f"{edge:.4f}" for edge in box), "" if page.is_picture else anchor(at))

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
