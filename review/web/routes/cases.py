"""The review page, and the decisions that are made on it."""

from functools import lru_cache
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel, BeforeValidator, TypeAdapter, ValidationError

from agents.protocol.blocks import Box, Locator
from agents.protocol.review_json import Change, Review
from agents.report_composer.masking import masked
from agents.report_composer.view_model import notice_text
from review.casework.actions import Action
from review.casework.operations import DECIDERS
from review.errors import Refused
from review.store.case_history import CaseHistory, Revision
from review.store.database import Store
from review.web.case_view import CaseView
from review.web.document_pages import document_pages
from review.web.excerpts import anchored
from review.web.render import page
from review.web.request_auth import LoggedIn, Visitor

router = APIRouter()
_ACTION: TypeAdapter[Action] = TypeAdapter(Action)


class Sent(BaseModel):
    """What a form holds beside its action."""

    version: int
    preview: bool = False
    csrf: str = ""
    leaf: int = 0
    box: Annotated[Box | None, BeforeValidator(lambda written: written.split() or None)] = None
    anchor: str = ""


@router.get("/submissions/{id}")
def case_page(visitor: LoggedIn, id: int, revision: int | None = None, unmasked: bool = False) -> Response:
    operations, actor, store = visitor.operations, visitor.actor, visitor.operations.store
    standing = operations.case(actor, id)
    is_current = revision in (None, standing.latest.number)
    seen = standing if is_current else operations.case(actor, id, revision)
    if unmasked:
        visitor.reveal(seen, f"review, revision {seen.latest.number}")
    recorded, setup = _recorded(store, seen.latest), seen.latest.read_inputs(store).setup
    review = recorded if recorded.language == visitor.language else operations.review(seen, visitor.language)
    wording = setup.wording() if review.language == setup.language else visitor.words
    return page(
        visitor,
        "case.html",
        case=CaseView(review, document_pages(store, seen.latest), operations.runner.resources(setup).pack, wording),
        review=review,
        seen=seen,
        standing=standing,
        is_current=is_current,
        notice=notice_text(recorded, setup.wording()),
        editable=is_current and "reviewer" in actor.roles and standing.stage != "approved",
        may_reveal=not actor.roles.isdisjoint(DECIDERS),
        duplicates=[operations.case(actor, duplicate.submission) for duplicate in review.duplicates],
        changes={revision.number: _changes(store, revision) for revision in standing.revisions[1:]},
        unmasked=unmasked,
    )


async def _fields(request: Request) -> dict[str, str]:
    return {name: str(value).replace("\r\n", "\n") for name, value in (await request.form()).items()}


@router.post("/submissions/{id}/actions")
def act(visitor: LoggedIn, id: int, fields: Annotated[dict[str, str], Depends(_fields)]) -> Response:
    """With `preview`, what would come of it."""
    operations, seen = visitor.operations, visitor.operations.case(visitor.actor, id)
    given: dict[str, Any] = {name: value for name, value in fields.items() if name not in Sent.model_fields}
    try:
        sent = Sent.model_validate(fields)
        if sent.version != seen.version:  # before its leaves are looked up, which may be others now
            raise Refused("conflict", "stale")
        if given.get("action") == "mark":
            given["place"] = _place(visitor, seen, sent)
        if sent.preview:
            given["reason"] = "…"
        action = _ACTION.validate_python(given)
    except ValidationError as error:
        raise RequestValidationError(error.errors()) from error
    if not sent.preview:
        return JSONResponse({"version": operations.perform(visitor.actor, id, sent.version, action).version})
    review = operations.preview(visitor.actor, seen, action)
    shown = ([c.title, c.before, c.after] for c in review.changes if c.kind in ("fact", "finding"))
    changes = [list(map(masked, change)) for change in shown]
    title = visitor.words(f"outcome.{review.outcome}")
    return JSONResponse({"outcome": review.outcome, "title": title, "changes": changes})


def _place(visitor: Visitor, seen: CaseHistory, sent: Sent) -> Locator:
    leaves = document_pages(visitor.operations.store, seen.latest)
    if not 1 <= sent.leaf <= len(leaves):
        raise Refused("invalid", "no_place")
    leaf = leaves[sent.leaf - 1]
    if sent.box:
        box = Box(*(round(edge, 4) for edge in sent.box.turned(-leaf.turn)))
        return Locator(leaf.at.file, leaf.at.page, box, picture=leaf.at.picture)
    if (place := anchored(leaf, sent.anchor) if sent.anchor else leaf.at) is None:
        raise Refused("invalid", "no_place")
    return place


@lru_cache(maxsize=4)
def _recorded(store: Store, revision: Revision) -> Review:
    """That of a long roster runs to megabytes."""
    return revision.read_review(store)


@lru_cache(maxsize=1024)
def _changes(store: Store, revision: Revision) -> list[Change]:
    return _recorded(store, revision).changes
