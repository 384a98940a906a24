"""Reviews from the store alone. A batch, a reviewer's action and a replay all come through here."""

from dataclasses import dataclass, field, replace
from functools import lru_cache

from agents.data_validator.registry import Registry
from agents.report_composer.record import Input, Review
from policy_kb.errors import UsageError
from policy_kb.statutes.base import KnowledgeBase
from review.graph import Case, review_case
from review.inputs import Inputs, Setup, code_digest
from review.office import Office
from review.readings import readings_of
from review.store.checkpoints import checkpointer
from review.store.database import Store, sha256


@dataclass(frozen=True)
class Desk:
    store: Store
    registry: Registry = field(default_factory=Registry)  # asked only what the inputs hold no answer to
    base: KnowledgeBase | None = None

    def office(self, setup: Setup) -> Office:
        return _office(setup.model_dump_json(), self.store, self.base)

    def case(self, inputs: Inputs, reading_seconds: float = 0.0) -> Case:
        return Case(
            name=inputs.submission,
            as_of=inputs.as_of,
            files=[Input(name=file.name, sha256=file.sha256) for file in inputs.files],
            readings=readings_of(self.store, inputs),
            registry=replace(self.registry, recorded=inputs.answers),
            basis=inputs.basis,
            interventions=inputs.interventions,
            duplicates=inputs.duplicates,
            reading_seconds=reading_seconds,
        )

    def review(self, inputs: Inputs, reading_seconds: float = 0.0, resumable: bool = False) -> tuple[Inputs, Review]:
        """The inputs come back with all that was asked of the registry and the statutes."""
        case, office = self.case(inputs, reading_seconds), self.office(inputs.setup)
        if inputs.setup.kb and not (inputs.basis or office.library.base):
            raise UsageError("--kb: these are not the statutes that the run was started with")
        if resumable:
            with checkpointer(self.store) as saver:
                result = review_case(case, office, saver, thread=sha256(inputs.to_bytes()))
        else:
            result = review_case(case, office)
        heard = {"answers": result.answers, "basis": result.basis if inputs.setup.kb else None, "code": code_digest()}
        return inputs.model_copy(update=heard), result.review


@lru_cache(maxsize=8)
def _office(setup: str, store: Store, base: KnowledgeBase | None) -> Office:
    return Office.restored(Setup.model_validate_json(setup), store, base)
