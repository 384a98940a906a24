"""Tuning: sliders with the flips that they would cause, proposals, and the history of the live matrix."""

from itertools import groupby
from typing import Annotated, Literal, NamedTuple

from fastapi import APIRouter, Depends, Form, Request, Response
from pydantic import BaseModel

from agents.orchestrator.weight_matrix import WeightFile
from review.casework.actions import Note, RequiredNote, Role
from review.errors import Refused
from review.store.live_weights import Proposal, WeightsHistory, weights_history
from review.tuning.compare import compare
from review.tuning.dataset import stored_weights, tuning_cases
from review.tuning.labels import labels_of
from review.tuning.parameters import changed_parameters, parameters_of, rewritten
from review.tuning.proposals import Proposals
from review.web import charts
from review.web.errors import message_of, status_of
from review.web.render import attachment, redirect, render
from review.web.request_auth import LoggedIn, Visitor

router = APIRouter()
TUNERS: tuple[Role, ...] = ("analyst", "approver", "admin")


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
def tuning_page(visitor: Tuner, start: int | None = None) -> Response:
    past = weights_history(visitor.operations.store)
    file = _file(visitor, _proposal(past, start)) if start else _proposals(visitor).live(past)
    return _page(visitor, file.content.decode("utf-8-sig"), file)


@router.post("/tuning")
def load_file(visitor: Tuner, draft: Drafted) -> Response:
    """Sets the sliders to a file of the analyst's own."""
    proposals = _proposals(visitor)
    try:
        return _page(visitor, draft.text, proposals.checked(draft.text.encode())[0])
    except Refused as refusal:
        live = proposals.live(weights_history(visitor.operations.store))
        return _page(visitor, live.content.decode("utf-8-sig"), live, refusal, pasted=draft.text)


@router.post("/tuning/preview")
def preview(visitor: Tuner, draft: Drafted) -> dict[str, str]:
    file, warnings = draft.checked(_proposals(visitor))
    shown = render(visitor, "tuning_preview.html", 200, warnings=warnings, **_effect(visitor, file))
    return {"html": bytes(shown.body).decode()}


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
    _proposals(visitor).roll_back(visitor.actor, version, reason)
    return redirect("/tuning")


def _page(visitor: Visitor, text: str, file: WeightFile, refusal: Refused | None = None, pasted: str = "") -> Response:
    past = weights_history(visitor.operations.store)
    values, pack = parameters_of(file.matrix).items(), visitor.operations.pack
    groups = [(above, list(own)) for above, own in groupby(values, lambda item: item[0].rpartition(".")[0])]
    titles = {fact: title[visitor.language] for fact in file.matrix.facts if (title := pack.title_of(fact, None))}
    return render(
        visitor,
        "tuning.html",
        status_of(refusal) if refusal else 200,
        error=refusal and message_of(refusal, visitor.words),
        past=past,
        live=_proposals(visitor).live(past),
        text=text,
        pasted=pasted,
        groups=groups,
        titles=titles,
    )


def _proposal_page(visitor: Visitor, number: int, refusal: Refused | None = None) -> Response:
    proposal = _proposal(past := weights_history(visitor.operations.store), number)
    file = _file(visitor, proposal)
    return render(
        visitor,
        "proposal.html",
        status_of(refusal) if refusal else 200,
        error=refusal and message_of(refusal, visitor.words),
        past=past,
        proposal=proposal,
        warnings=_proposals(visitor).checked(file.content)[1] if proposal.status == "waiting" else [],
        **_effect(visitor, file),
    )


def _effect(visitor: Visitor, file: WeightFile) -> dict[str, object]:
    """The numbers are set against the live matrix, and the outcomes against the record."""
    store = visitor.operations.store
    cases, live = tuning_cases(store), _proposals(visitor).live(weights_history(store))
    changed = changed_parameters(live.matrix, file.matrix)
    found = compare(cases, file, labels_of(cases)).model_copy(update={"turns": changed})
    return {"found": found, "charts": charts, "linked": True}


def _proposals(visitor: Visitor) -> Proposals:
    return Proposals(visitor.operations.log, visitor.operations.pack)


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
