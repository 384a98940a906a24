"""Tuning: sliders with the flips that they would cause, proposals, and the history of the live matrix."""

from itertools import groupby
from typing import Annotated, Literal, NamedTuple

from fastapi import APIRouter, Depends, Form, Request, Response
from pydantic import BaseModel

from agents.orchestrator.weight_matrix import WeightFile
from review.casework.actions import Reason, Role, Words
from review.errors import Refused
from review.store.live_weights import History, Proposal, history
from review.tuning.compare import compare
from review.tuning.dataset import stored, subjects
from review.tuning.labels import labels_of
from review.tuning.parameters import knobs, rewritten, turns
from review.tuning.proposals import Proposals
from review.web import charts
from review.web.errors import said, status_of
from review.web.render import attachment, page, see
from review.web.request_auth import Member, Visit

router = APIRouter()
TUNERS: tuple[Role, ...] = ("analyst", "approver", "admin")


class Draft(NamedTuple):
    """A file, and the sliders as they were typed."""

    text: str
    settings: dict[str, str]

    def checked(self, proposals: Proposals) -> tuple[WeightFile, list[str]]:
        base, _ = proposals.checked(self.text.encode())
        now = knobs(base.matrix)
        typed = {knob: _number(knob, self.settings[knob]) for knob in now if knob in self.settings}
        moved = {knob: value for knob, value in typed.items() if value != now[knob]}
        return proposals.checked(rewritten(base.content, moved) if moved else base.content)


class Decision(BaseModel):
    step: Literal["approve", "decline"]
    reason: Words = ""


def _tuner(visit: Member) -> Visit:
    visit.actor.must_be(*TUNERS)
    return visit


async def _draft(request: Request) -> Draft:
    form = {name: str(value) for name, value in (await request.form()).items()}
    settings = {name.removeprefix("knob."): value for name, value in form.items() if name.startswith("knob.")}
    return Draft(form.get("file", "").replace("\r\n", "\n"), settings)


Tuner = Annotated[Visit, Depends(_tuner)]
Drafted = Annotated[Draft, Depends(_draft)]


@router.get("/tuning")
def tuning_page(visit: Tuner, start: int | None = None) -> Response:
    past = history(visit.operations.store)
    file = _file(visit, _proposal(past, start)) if start else _proposals(visit).live(past)
    return _page(visit, file.content.decode("utf-8-sig"), file)


@router.post("/tuning")
def load_file(visit: Tuner, draft: Drafted) -> Response:
    """Sets the sliders to a file of the analyst's own."""
    proposals = _proposals(visit)
    try:
        return _page(visit, draft.text, proposals.checked(draft.text.encode())[0])
    except Refused as refusal:
        live = proposals.live(history(visit.operations.store))
        return _page(visit, live.content.decode("utf-8-sig"), live, refusal, pasted=draft.text)


@router.post("/tuning/preview")
def preview(visit: Tuner, draft: Drafted) -> dict[str, str]:
    file, warnings = draft.checked(_proposals(visit))
    shown = page(visit, "tuning_preview.html", 200, warnings=warnings, **_effect(visit, file))
    return {"html": bytes(shown.body).decode()}


@router.post("/tuning/proposals")
def propose(
    visit: Tuner, draft: Drafted, version: Annotated[int, Form()], reason: Annotated[Reason, Form()]
) -> dict[str, str]:
    visit.actor.must_be("analyst")
    proposals = _proposals(visit)
    made = proposals.propose(visit.actor, version, draft.checked(proposals)[0].content, reason)
    return {"next": f"/tuning/proposals/{made.number}"}


@router.get("/tuning/proposals/{number}")
def proposal_page(visit: Tuner, number: int) -> Response:
    return _proposal_page(visit, number)


@router.get("/tuning/proposals/{number}/file")
def proposal_file(visit: Tuner, number: int) -> Response:
    file = _file(visit, _proposal(history(visit.operations.store), number))
    return attachment(file.name, file.content)


@router.post("/tuning/proposals/{number}")
def decide(visit: Tuner, number: int, decision: Annotated[Decision, Form()]) -> Response:
    proposals = _proposals(visit)
    try:
        (proposals.approve if decision.step == "approve" else proposals.decline)(visit.actor, number, decision.reason)
    except Refused as refusal:
        return _proposal_page(visit, number, refusal)
    return see(f"/tuning/proposals/{number}")


@router.post("/tuning/rollback")
def roll_back(visit: Tuner, version: Annotated[int, Form()], reason: Annotated[Reason, Form()]) -> Response:
    _proposals(visit).roll_back(visit.actor, version, reason)
    return see("/tuning")


def _page(visit: Visit, text: str, file: WeightFile, refusal: Refused | None = None, pasted: str = "") -> Response:
    past = history(visit.operations.store)
    groups = [
        (above, list(own)) for above, own in groupby(knobs(file.matrix).items(), lambda k: k[0].rpartition(".")[0])
    ]
    pack = visit.operations.desk.office(visit.operations.setup).pack
    titles = {fact: title[visit.language] for fact in file.matrix.facts if (title := pack.title_of(fact, None))}
    return page(
        visit,
        "tuning.html",
        status_of(refusal) if refusal else 200,
        error=refusal and said(refusal, visit.words),
        past=past,
        live=_proposals(visit).live(past),
        text=text,
        pasted=pasted,
        groups=groups,
        titles=titles,
    )


def _proposal_page(visit: Visit, number: int, refusal: Refused | None = None) -> Response:
    proposal = _proposal(past := history(visit.operations.store), number)
    file = _file(visit, proposal)
    return page(
        visit,
        "proposal.html",
        status_of(refusal) if refusal else 200,
        error=refusal and said(refusal, visit.words),
        past=past,
        proposal=proposal,
        warnings=_proposals(visit).checked(file.content)[1] if proposal.status == "waiting" else [],
        **_effect(visit, file),
    )


def _effect(visit: Visit, file: WeightFile) -> dict[str, object]:
    """The numbers are set against the live matrix, and the outcomes against the record."""
    everyone, live = subjects(visit.operations.store), _proposals(visit).live(history(visit.operations.store))
    found = compare(everyone, file, labels_of(everyone)).model_copy(update={"turns": turns(live.matrix, file.matrix)})
    return {"found": found, "charts": charts, "linked": True}


def _proposals(visit: Visit) -> Proposals:
    operations = visit.operations
    return Proposals(operations.log, operations.desk.office(operations.setup).pack)


def _proposal(past: History, number: int) -> Proposal:
    if (proposal := past.proposal(number)) is None:
        raise Refused("missing", "no_proposal")
    return proposal


def _file(visit: Visit, proposal: Proposal) -> WeightFile:
    return stored(visit.operations.store, proposal.weights)


def _number(knob: str, typed: str) -> float:
    try:
        return int(typed) if typed.isdecimal() else float(typed)
    except ValueError as error:
        raise Refused("invalid", "no_number", knob=knob) from error
