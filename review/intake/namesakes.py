"""Tells which case a folder belongs to. Two people may have folders of one name, and each keeps their own case."""

from collections.abc import Sequence
from itertools import count

from agents.protocol.review_json import FileEvidence, Review
from review.store.audit import log_entries
from review.store.case_history import BATCH, CaseHistory, Revision, load_case
from review.store.database import Store
from review.store.inputs import FileSet
from review.store.tables import audit_log

INBOX_CHANGED = "inbox_changed"  # in the log, where a folder changed and the case had those changes already


def case_name(folder: str, number: int) -> str:
    """The first case of a name has the name itself, and the second is NAME~2."""
    return folder if number == 1 else f"{folder}~{number}"


def namesakes(store: Store, folder: str) -> list[CaseHistory]:
    """The cases that came from folders of this name, the newest first."""
    cases: list[CaseHistory] = []
    for number in count(1):
        if (case := load_case(store, case_name(folder, number))) is None:
            break
        cases.insert(0, case)
    return cases


def last_in_inbox(store: Store, case: CaseHistory) -> FileSet:
    """The case's files as a run last saw them, or else as they were first uploaded."""
    delivery = _last_delivery(case)
    with store.engine.connect() as conn:
        seen = list(log_entries(conn, audit_log.c.submission == case.name, audit_log.c.action == INBOX_CHANGED))
    if seen and seen[-1].at > delivery.at:
        return FileSet.model_validate(seen[-1].detail["files"])
    inputs = delivery.read_inputs(store)
    return inputs.in_inbox or inputs.file_set


def with_same_files(store: Store, cases: Sequence[CaseHistory], files: FileSet) -> CaseHistory | None:
    for case in cases:
        if not all(map(files.differences, (case.latest.read_inputs(store).file_set, last_in_inbox(store, case)))):
            return case
    return None


def sharing_a_file(store: Store, cases: Sequence[CaseHistory], files: FileSet) -> list[CaseHistory]:
    def hashes(of: FileSet) -> set[str]:
        return {file.sha256 for file in of.files}

    return [case for case in cases if hashes(files) & hashes(case.latest.read_inputs(store).file_set)]


def of_claimant(store: Store, cases: Sequence[CaseHistory], files: FileSet, review: Review) -> CaseHistory | None:
    """The case of the claimant whom `review` found in the files.

    Where a claimant is not known, two are the same only if both have a paper that names the claimant, or if one has
    all the files of the other. A leaflet that is in every folder shows nothing.
    """
    claimant = review.claimant
    if claimant and (case := next((c for c in cases if c.latest.read_review(store).claimant == claimant), None)):
        return case
    for case in sharing_a_file(store, cases, files):
        # A reviewer may have corrected a misread number, which the same papers still show.
        now, as_read = (revision.read_review(store) for revision in (case.latest, _last_delivery(case)))
        mine, theirs = _contents(files), _contents(last_in_inbox(store, case))
        naming = (_naming_claimant(review) | _naming_claimant(now)) & mine & (theirs | {f.sha256 for f in now.files})
        if (claimant and claimant == as_read.claimant) or (
            None in (claimant, now.claimant) and (naming or mine <= theirs or theirs <= mine)
        ):
            return case
    return None


def _contents(files: FileSet) -> set[object]:
    return {*(file.sha256 for file in files.files), *files.problems}


def _naming_claimant(review: Review) -> set[object]:
    """The hashes of the files from which the claimant was read."""
    facts = (fact for fact in review.facts.values() if review.claimant and fact.value == review.claimant)
    cited = (review.evidence[key] for fact in facts for key in fact.evidence)
    names = {item.file for item in cited if isinstance(item, FileEvidence)}
    return {file.sha256 for file in review.files if file.name in names}


def of_applicant(store: Store, cases: Sequence[CaseHistory], review: Review) -> CaseHistory | None:
    """For a matter whose pack does not say how to tell claimants apart. Only another name makes it another case."""
    for case in cases:
        earlier = case.latest.read_review(store)
        if earlier.matter == review.matter and len({earlier.applicant, review.applicant} - {""}) < 2:
            return case
    return None


def _last_delivery(case: CaseHistory) -> Revision:
    by_runs = (r for r in reversed(case.revisions) if r.cause == "submitted" and r.by.startswith(BATCH))
    return next(by_runs, case.revisions[0])
