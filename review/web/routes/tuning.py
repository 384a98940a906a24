"""Tuning: sliders with the flips that they would cause, proposals, and the history of the live matrix."""

from itertools import groupby
from typing import Annotated, Literal, NamedTuple

from fastapi import APIRouter, Depends, Form, Request, Response
from pydantic import BaseModel

from agents.orchestrator.weight_matrix import WeightFile
from review.casework.actions import Note, RequiredNote, Role
from review.errors import Refused
from review.store.audit import LogEntry
from review.store.live_weights import Proposal, WeightsHistory, weights_history
from review.tuning.compare import Comparison
from review.tuning.dataset import stored_weights
from review.tuning.parameters import parameters_of, rewritten
from review.tuning.proposals import Proposals
from review.web import charts
from review.web.errors import message_of, status_of
from review.web.recorded_titles import recorded_titles
from review.web.render import attachment, redirect, render
from review.web.request_auth import LoggedIn, Visitor

router = APIRouter()
TUNERS: tuple[Role, ...] = ("analyst", "approver", "admin")
_SEEN_AT = ("weights_proposed", "weights_approved")  # the steps at which somebody relied on a proposal's flips


class Draft(NamedTuple):
    """A file, and the sliders as they were typed."""

    text: str
    settings: dict[str, str]

    def checked(self, proposals: Proposals) -> tuple[WeightFile, list[str]]:
        base, _ = proposals.checked(self.text.encode())
        now = parameters_of(base.matrix)
        typed = {name: _number(name, self.settings[name]) for name in now if name in self.settings}
        moved = {name: value for name, value in typed.items() if value != now[name]}
        return proposals.checked(rewritten(base.content, moved) if moved else base.content)


class Effect(NamedTuple):
    """A proposal's flips, just before a step of its history or else now."""

    step: LogEntry | None
    found: Comparison


class ProposalDecision(BaseModel):
    step: Literal["approve", "decline"]
    reason: Note = ""


def _tuner(visitor: LoggedIn) -> Visitor:
    visitor.actor.must_be(*TUNERS)
    return visitor


async def _draft(request: Request) -> Draft:
    form = {name: str(value) for name, value in (await request.form()).items()}
    settings = {name.removeprefix("knob."): value for name, value in form.items() if name.startswith("knob.")}
    return Draft(form.get("file", "").replace("\r\n", "\n"), settings)


Tuner = Annotated[Visitor, Depends(_tuner)]
Drafted = Annotated[Draft, Depends(_draft)]


@router.get("/tuning")
def tuning_page(visitor: Tuner, start: int | None = None, rolled_back: int | None = None) -> Response:
    past = weights_history(visitor.operations.store)
    file = _file(visitor, _proposal(past, start)) if start else _proposals(visitor).live(past)
    return _page(visitor, file, rolled_back=past.proposal(rolled_back or 0))


@router.post("/tuning")
def load_file(visitor: Tuner, draft: Drafted) -> Response:
    """Sets the sliders to a file of the analyst's own."""
    proposals = _proposals(visitor)
    try:
        return _page(visitor, proposals.checked(draft.text.encode())[0])
    except Refused as refusal:
        live = proposals.live(weights_history(visitor.operations.store))
        return _page(visitor, live, refusal, pasted=draft.text)


@router.post("/tuning/sliders")
def sliders(visitor: Tuner, draft: Drafted) -> dict[str, str]:
    """The same without leaving the page, so that a refused file costs nothing that was set."""
    return _part(visitor, "tuning_sliders.html", **_sliders(_proposals(visitor).checked(draft.text.encode())[0]))


@router.post("/tuning/preview")
def preview(visitor: Tuner, draft: Drafted) -> dict[str, str]:
    file, warnings = draft.checked(_proposals(visitor))
    return _part(visitor, "tuning_preview.html", warnings=warnings, found=_proposals(visitor).effect(file))


@router.post("/tuning/proposals")
def propose(
    visitor: Tuner, draft: Drafted, version: Annotated[int, Form()], reason: Annotated[RequiredNote, Form()]
) -> dict[str, str]:
    visitor.actor.must_be("analyst")
    proposals = _proposals(visitor)
    made = proposals.propose(visitor.actor, version, draft.checked(proposals)[0].content, reason)
    return {"next": f"/tuning/proposals/{made.number}"}


@router.get("/tuning/proposals/{number}")
def proposal_page(visitor: Tuner, number: int) -> Response:
    return _proposal_page(visitor, number)


@router.get("/tuning/proposals/{number}/file")
def proposal_file(visitor: Tuner, number: int) -> Response:
    file = _file(visitor, _proposal(weights_history(visitor.operations.store), number))
    return attachment(file.name, file.content)


@router.post("/tuning/proposals/{number}")
def decide(visitor: Tuner, number: int, decision: Annotated[ProposalDecision, Form()]) -> Response:
    proposals = _proposals(visitor)
    try:
        (proposals.approve if decision.step == "approve" else proposals.decline)(visitor.actor, number, decision.reason)
    except Refused as refusal:
        return _proposal_page(visitor, number, refusal)
    return redirect(f"/tuning/proposals/{number}")


@router.post("/tuning/rollback")
def roll_back(visitor: Tuner, version: Annotated[int, Form()], reason: Annotated[RequiredNote, Form()]) -> Response:
    return redirect("/tuning", rolled_back=_proposals(visitor).roll_back(visitor.actor, version, reason).number)


def _page(
    visitor: Visitor,
    file: WeightFile,
    refusal: Refused | None = None,
    pasted: str = "",
    rolled_back: Proposal | None = None,
) -> Response:
    past = weights_history(visitor.operations.store)
    values = {"past": past, "live": _proposals(visitor).live(past), "pasted": pasted, "rolled_back": rolled_back}
    return _render(visitor, "tuning.html", refusal, **values, **_sliders(file))


def _sliders(file: WeightFile) -> dict[str, object]:
    groups = groupby(parameters_of(file.matrix).items(), lambda item: item[0].rpartition(".")[0])
    return {"text": file.content.decode("utf-8-sig"), "groups": [(above, list(own)) for above, own in groups]}


def _proposal_page(visitor: Visitor, number: int, refusal: Refused | None = None) -> Response:
    proposal = _proposal(past := weights_history(visitor.operations.store), number)
    proposals, file, steps = _proposals(visitor), _file(visitor, proposal), past.entries_of(number)
    effects = [Effect(step, proposals.effect(file, step.seq)) for step in steps if step.action in _SEEN_AT]
    warnings: list[str] = []
    if proposal.status == "waiting":
        effects, warnings = [Effect(None, proposals.effect(file)), *effects], proposals.checked(file.content)[1]
    effects = effects[:1] + [other for other in effects[1:] if other.found != effects[0].found]
    return _render(visitor, "proposal.html", refusal, past=past, proposal=proposal, warnings=warnings, effects=effects)


def _part(visitor: Visitor, template: str, **values: object) -> dict[str, str]:
    return {"html": bytes(_render(visitor, template, None, **values).body).decode()}


def _render(visitor: Visitor, template: str, refusal: Refused | None, /, **values: object) -> Response:
    pack, language = visitor.operations.pack, visitor.language
    facts = {fact: pack.title_of(fact, matter) for matter in pack.matters.values() for fact in matter.facts}
    return render(
        visitor,
        template,
        status_of(refusal) if refusal else 200,
        error=refusal and message_of(refusal, visitor.words),
        titles=recorded_titles(pack, language) | {fact: title[language] for fact, title in facts.items() if title},
        charts=charts,
        linked=True,
        **values,
    )


def _proposals(visitor: Visitor) -> Proposals:
    return Proposals(visitor.operations.log, visitor.operations.pack, visitor.language)


def _proposal(past: WeightsHistory, number: int) -> Proposal:
    if (proposal := past.proposal(number)) is None:
        raise Refused("missing", "no_proposal")
    return proposal


def _file(visitor: Visitor, proposal: Proposal) -> WeightFile:
    return stored_weights(visitor.operations.store, proposal.weights)


def _number(parameter: str, typed: str) -> float:
    try:
        return int(typed) if typed.isdecimal() else float(typed)
    except ValueError as error:
        raise Refused("invalid", "no_number", knob=parameter) from error
