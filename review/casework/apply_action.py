"""From a reviewer's action to the inputs of the next revision."""

from datetime import UTC, datetime
from functools import partial

from agents.protocol.blocks import Locator
from agents.protocol.messages import Intervention
from agents.protocol.review_json import FileEvidence, Review
from policy_kb.pack_format.model import Pack
from review.casework import actions
from review.errors import Refused
from review.pipeline.runner import ReviewRunner
from review.store.case_history import CaseHistory
from review.store.inputs import Inputs
from review.store.parse_cache import readings_of


def next_inputs(action: actions.Revising, case: CaseHistory, by: str, runner: ReviewRunner) -> Inputs:
    inputs = case.latest.read_inputs(runner.store)
    match action:
        case actions.Recheck():
            if inputs.answers and not (runner.registry.live or runner.registry.snapshot):
                raise Refused("conflict", "no_registry")
            return inputs.model_copy(update={"answers": ()})
        case actions.Rollback(to=number):
            if (earlier := next((r for r in case.restorable if r.number == number), None)) is None:
                raise Refused("invalid", "no_revision", n=number)
            return earlier.read_inputs(runner.store).model_copy(update={"duplicates": inputs.duplicates})
    review, pack = case.latest.read_review(runner.store), runner.resources(inputs.setup).pack
    made = partial(Intervention, action.action, reason=action.reason, by=by, at=datetime.now(UTC))
    match action:
        case actions.Choose():
            intervention = made(action.fact, _chosen_value(action, review, pack))
        case actions.Correct():
            field, place = _correction_target(action, review, pack)
            intervention = made(field, action.value, place=place)
        case actions.AddMark():
            _check_place(action.place, inputs, runner)
            intervention = made("", "manual" if action.hold else "note", place=action.place)
        case actions.Override():
            if (finding := next((f for f in review.findings if f.check == action.check), None)) is None:
                raise Refused("invalid", "no_check", check=action.check)
            intervention = made(action.check, action.result, against=finding.digest)
    return inputs.model_copy(update={"interventions": (*inputs.interventions, intervention)})


def settable(review: Review, pack: Pack) -> list[str]:
    """The facts that come from evidence. The rest are computed from these."""
    return list(pack.matter_for((review.matter,) if review.matter else ()).facts)


def _chosen_value(action: actions.Choose, review: Review, pack: Pack) -> str:
    # A reviewer cannot choose which law applies, and a mark has no candidates.
    sides = (c.candidates for c in review.conflicts if c.fact == action.fact and c.kind not in ("policy", "mark"))
    candidates = next(sides, []) if action.fact in settable(review, pack) else []
    if action.candidate >= len(candidates) or candidates[action.candidate].value is None:
        raise Refused("invalid", "no_side", fact=action.fact)
    return str(candidates[action.candidate].value)


def _correction_target(action: actions.Correct, review: Review, pack: Pack) -> tuple[str, Locator | None]:
    spot, place, field = review.evidence.get(action.evidence), None, action.fact
    if isinstance(spot, FileEvidence) and spot.field:
        place, field = spot.locator, spot.field
    elif action.evidence:
        raise Refused("invalid", "no_reading", evidence=action.evidence)
    elif field not in settable(review, pack):
        raise Refused("invalid", "no_fact", fact=field)
    spec, title = pack.fields[field], pack.fields[field].title[review.language]
    if (value := spec.typed(action.value)) is None:
        raise Refused("invalid", "no_value", value=action.value, title=title)
    # A paper may really show an invalid number, but a fact cannot be one.
    if place is None and not spec.value_type.valid(value):
        raise Refused("invalid", "impossible", value=action.value, title=title)
    return field, place


def _check_place(place: Locator, inputs: Inputs, runner: ReviewRunner) -> None:
    readings = readings_of(runner.store, inputs)
    read = [*(b.at for r in readings for b in r.blocks), *(p.at for r in readings for p in r.problems)]
    pages = {(at.file, at.page, at.picture, at.sheet) for at in read}
    pages |= {(file.name, None, None, None) for file in inputs.files}
    left, top, right, bottom = place.bbox or (0, 0, 1, 1)
    boxed = 0 <= left < right <= 1 and 0 <= top < bottom <= 1 and (not place.bbox or place.page or place.picture)
    if (place.file, place.page, place.picture, place.sheet) not in pages or not boxed or len(place.cell or "") > 24:
        raise Refused("invalid", "no_place")
