"""What each entry in a case's history changed, and which of a notice's defects have been cured since."""

from collections.abc import Callable, Iterator
from difflib import SequenceMatcher
from functools import lru_cache
from typing import Literal, NamedTuple, get_args

from agents.protocol.review_json import Change, Finding, Review
from review.store.case_history import CaseHistory, PaperChange, Revision
from review.store.database import Store


class EntryChanges(NamedTuple):
    decisions: list[str]
    changes: list[Change]


class Defect(NamedTuple):
    text: str
    state: Literal["cured", "open", "unsure"]


@lru_cache(maxsize=4)
def stored_review(store: Store, revision: Revision) -> Review:
    """Cached, since the review of a long roster runs to megabytes."""
    return revision.read_review(store)


def history_changes(store: Store, case: CaseHistory, drafted: Callable[[CaseHistory], str]) -> dict[int, EntryChanges]:
    """By each entry's number in the log. `drafted` gives a revision's letter as it was before any edit."""
    found, revisions = {}, iter(case.revisions)
    for n, entry in enumerate(case.entries):
        if entry.action == "revised" and (revision := next(revisions)).number > 1:
            found[entry.seq] = _of_revision(store, case.revisions[revision.number - 2], revision)
        elif entry.action == "notice_edited":
            before = CaseHistory(case.name, case.entries[:n])
            edits = _edited_lines(before.endorsements.notice or drafted(before), entry.detail["text"])
            found[entry.seq] = EntryChanges([], list(edits))
    return found


def defects(store: Store, case: CaseHistory) -> list[Defect]:
    """Those that stood when papers came in, and those that stand now."""
    arrivals = (r for r in case.revisions[1:] if r.cause in ("submitted", *get_args(PaperChange)))
    asked = [*(case.revisions[arrival.number - 2] for arrival in arrivals), case.latest]
    now = {finding.check: finding for finding in stored_review(store, case.latest).findings}
    stood = dict.fromkeys(defect for revision in asked for defect in _defects_of(store, revision))
    return [Defect(text, _state(text, now.get(check))) for check, text in stood]


def _state(defect: str, now: Finding | None) -> Literal["cured", "open", "unsure"]:
    if now is None or now.status == "unknown":
        return "unsure"
    if now.status != "fail":
        return "cured"
    # The check may now say the same thing in other words, or with more to it.
    return "open" if any(defect in statement for statement in now.statements) else "cured"


@lru_cache(maxsize=1024)
def _defects_of(store: Store, revision: Revision) -> list[tuple[str, str]]:
    findings = stored_review(store, revision).findings
    return [(f.check, text) for f in findings if f.effect == "supplement" for text in f.statements]


@lru_cache(maxsize=1024)
def _of_revision(store: Store, before: Revision, revision: Revision) -> EntryChanges:
    earlier, review = stored_review(store, before).interventions, stored_review(store, revision)
    known = {(made.by, made.at) for made in earlier}
    on_pages = (m for m in review.interventions if m.kind not in ("choose", "correct", "override", "type_in"))
    return EntryChanges([made.text for made in on_pages if (made.by, made.at) not in known], review.changes)


def _edited_lines(before: str, after: str) -> Iterator[Change]:
    old, new = ([line for line in text.splitlines() if line.strip()] for text in (before, after))
    for how, first, last, start, end in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        if how != "equal":
            was, now = (" ".join(lines) or "—" for lines in (old[first:last], new[start:end]))
            yield Change(kind="reading", title="", before=was, after=now)
