"""Everything that people do to the record, with who may do it. Each front is thin, and calls these."""

import logging
import re
from collections import Counter
from collections.abc import Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from datetime import date

from agents.document_parser.formats.named_file import File
from agents.protocol.blocks import Problem
from agents.protocol.messages import Outcome
from agents.protocol.review_json import Review
from agents.report_composer.llm_advice_view import carried_over
from policy_kb.pack_format.model import Pack
from policy_kb.text import Language
from review.casework import actions
from review.casework.actions import Action, Role
from review.casework.apply_action import revised
from review.errors import Refused
from review.intake.duplicates import link_duplicates, linked_to
from review.intake.submit import Intake, StoredSubmission
from review.pipeline.runner import ReviewRunner
from review.publishing import reports
from review.publishing.output_files import RESERVED
from review.publishing.reports import ReportPublisher
from review.settings import Settings
from review.store import worklist
from review.store.audit import AuditLog
from review.store.case_history import CaseEvent, CaseHistory, Stage, load_case
from review.store.database import Store
from review.store.history_writer import StaleVersion
from review.store.inputs import Inputs, Setup
from review.store.live_weights import live_weights
from review.store.worklist import WorklistFilter, WorklistName, WorklistRow

READERS: tuple[Role, ...] = ("reviewer", "approver", "analyst", "admin")
DECIDERS: tuple[Role, ...] = ("reviewer", "approver")
_NO_TEXT = re.compile("[\0\ud800-\udfff]")  # no database takes these
_NAME = re.compile(r"[^./\\:*?\"<>|\s\0-\x1f][^/\\:*?\"<>|\0-\x1f]{0,79}(?<![.\s])")
# The stage that an act needs, and its name in the log.
_ACTS: dict[str, tuple[Stage, CaseEvent]] = {
    "edit_notice": ("open", "notice_edited"),
    "sign_off": ("open", "signed_off"),
    "approve": ("signed_off", "approved"),
    "send_back": ("signed_off", "sent_back"),
    "reopen": ("approved", "reopened"),
}


@dataclass(frozen=True)
class Actor:
    name: str
    roles: frozenset[Role]
    via: Mapping[str, str] = field(default_factory=dict)  # how the request came, for the log

    def must_be(self, *roles: Role) -> None:
        if self.roles.isdisjoint(roles):
            raise Refused("forbidden", "role", roles=", ".join(roles))


@dataclass(frozen=True)
class Operations:
    settings: Settings
    setup: Setup  # for new submissions; an earlier one keeps its own
    runner: ReviewRunner  # reviews in this process, so that no decision waits behind OCR
    intake: Intake
    publisher: ReportPublisher
    publishing: ThreadPoolExecutor
    warning: str | None

    @property
    def store(self) -> Store:
        return self.runner.store

    @property
    def pack(self) -> Pack:
        """The pack that new submissions are reviewed with."""
        return self.runner.resources(self.setup).pack

    @property
    def log(self) -> AuditLog:
        return self.intake.writer.log

    # ---- Reading. What comes back is unmasked, except for the queue's lines: a front masks what it shows.

    def lines(self, actor: Actor, wanted: WorklistFilter, limit: int, offset: int = 0) -> list[WorklistRow]:
        actor.must_be(*READERS)
        return worklist.rows_matching(self.store, wanted, limit, offset)

    def counts(self, actor: Actor, wanted: WorklistFilter) -> Counter[tuple[Stage, Outcome, str, str]]:
        actor.must_be(*READERS)
        return worklist.counts(self.store, wanted)

    def directory(self, actor: Actor) -> list[WorklistName]:
        actor.must_be(*READERS)
        return worklist.directory(self.store)

    def case(self, actor: Actor, submission: int | str, revision: int | None = None) -> CaseHistory:
        """By its number in the queue, or by its name."""
        actor.must_be(*READERS)
        name = worklist.name_of(self.store, submission) if isinstance(submission, int) else submission
        found = load_case(self.store, name) if name and not _NO_TEXT.search(name) else None
        if found is None or (revision is not None and not 1 <= revision <= found.latest.number):
            raise Refused("missing", "no_submission")
        return found.at_revision(revision) if revision else found

    def review(self, seen: CaseHistory, language: Language | None = None) -> Review:
        """In another language it is computed again, and used only if it finds the same."""
        recorded = seen.latest.read_review(self.store)
        if language in (None, recorded.language):
            return recorded
        inputs = seen.latest.read_inputs(self.store)
        setup = inputs.setup.model_copy(update={"language": language, "sentences": {}})
        again = self.runner.review(inputs.model_copy(update={"setup": setup}))[1]
        found, was = ([(f.digest, f.effect) for f in review.findings] for review in (again, recorded))
        kept = {"revision": recorded.revision, "changes": recorded.changes, "trace_id": recorded.trace_id}
        return again.model_copy(update=kept | carried_over(recorded, again)) if found == was else recorded

    def report(self, seen: CaseHistory, name: str) -> bytes:
        """`report.pdf`, `notice.md` and the like, with ID numbers masked."""
        if name not in ("report.pdf", "report.md", "notice.pdf", "notice.md"):
            raise Refused("missing", "no_report")
        settings = replace(self.settings, formats=("pdf" if name.endswith("pdf") else "md",), show_ids=False)
        if (content := self.publisher.pool.call(reports.render_reports, settings, seen).get(name)) is None:
            raise Refused("missing", "no_report")
        return content

    def reveal(self, actor: Actor, seen: CaseHistory, what: str) -> None:
        """Before anything unmasked is shown."""
        actor.must_be(*DECIDERS)
        self.log.append(actor.name, "revealed", seen.name, what=what, **actor.via)

    # ---- Writing.

    def submit(
        self, actor: Actor, name: str, parts: Iterable[File | Problem], resubmission: bool = False
    ) -> CaseHistory:
        """It returns when the submission has been read and reviewed."""
        actor.must_be("reviewer")
        if not _NAME.fullmatch(name) or _NO_TEXT.search(name) or name.lower() in RESERVED or len(name.encode()) > 240:
            raise Refused("invalid", "name")
        delivery, seen = StoredSubmission.kept(self.store, name, parts), load_case(self.store, name)
        if seen and delivery.is_in(seen.latest.read_inputs(self.store)):
            return seen
        if seen and not resubmission:
            raise Refused("conflict", "name_taken", name=name)
        setup = self._with_live_weights(self.setup)
        intake = replace(self.intake, batch=f"uploads {date.today()}")  # a day's uploads share the model's limits
        return self._followed_up(intake.take(delivery, setup, self.settings.as_of, actor.name)[0])

    def preview(self, actor: Actor, seen: CaseHistory, action: Action) -> Review:
        """The review as it would stand, with its changes. It refuses what `perform` would, and records nothing."""
        self._allow(actor, seen, action)
        if not isinstance(action, actions.Revising):
            return seen.latest.read_review(self.store)
        inputs, review = self.runner.review(self._revised(actor, seen, action))
        return self.intake.writer.numbered(seen, review, inputs.setup.wording())

    def perform(self, actor: Actor, submission: int | str, version: int, action: Action) -> CaseHistory:
        """`version` is the one that the person was looking at, so a stale page or a second click does nothing."""
        actor.must_be(action.role)
        seen, writer = self.case(actor, submission), self.intake.writer
        # A duplicate may have come in that the batch has not linked yet.
        if seen.version != version or (isinstance(action, actions.Approve) and self._followed_up(seen) != seen):
            raise Refused("conflict", "stale")
        self._allow(actor, seen, action)
        detail = {**action.model_dump(mode="json", exclude={"action"}, exclude_none=True), **actor.via}
        try:
            if isinstance(action, actions.Revising):
                inputs, review = self.runner.review(self._revised(actor, seen, action))
                return self._followed_up(writer.revise(seen, inputs, review, actor.name, action.action, **detail))
            return self._followed_up(writer.act(seen, actor.name, _ACTS[action.action][1], **detail))
        except StaleVersion as stale:
            raise Refused("conflict", "stale") from stale

    def _revised(self, actor: Actor, seen: CaseHistory, action: actions.Revising) -> Inputs:
        inputs = revised(action, seen, actor.name, self.runner)
        if isinstance(action, actions.Recheck):
            return inputs.model_copy(update={"setup": self._with_live_weights(inputs.setup)})
        return inputs

    def _with_live_weights(self, setup: Setup) -> Setup:
        """A matrix may have gone live since the server started."""
        live = None if self.settings.weights else live_weights(self.store)
        return setup.model_copy(update={"weights": live}) if live else setup

    def _allow(self, actor: Actor, seen: CaseHistory, action: Action) -> None:
        actor.must_be(action.role)
        stages = (_ACTS[action.action][0],) if action.action in _ACTS else ("open", "signed_off")
        if seen.stage not in stages:
            raise Refused("conflict", seen.stage)
        if isinstance(action, actions.Approve) and actor.name in seen.contributors:
            raise Refused("forbidden", "own_work")
        if isinstance(action, actions.SignOff) and (seen.failure or seen.latest.outcome == "manual"):
            raise Refused("conflict", "failed" if seen.failure else "undecided")
        if isinstance(action, actions.EditNotice) and seen.latest.outcome != "supplement":
            raise Refused("conflict", "no_notice")

    def _followed_up(self, changed: CaseHistory) -> CaseHistory:
        """Links it to its duplicates. The output folder catches up in the background."""
        names = linked_to(self.store, [changed.name])
        linked = {name: new for name in names if (new := link_duplicates(name, self.intake.writer, self.runner.review))}
        for name in {changed.name, *linked}:
            self.publishing.submit(self._publish, name)
        return linked.get(changed.name, changed)

    def _publish(self, name: str) -> None:
        try:
            self.publisher.publish(name)
        except Exception:
            logging.getLogger(__name__).exception("a submission's folder in %s is out of date", self.settings.out)
