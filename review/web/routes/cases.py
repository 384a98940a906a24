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
from review.casework.actions import Action
from review.casework.document_pages import document_pages
from review.casework.operations import DECIDERS
from review.errors import Refused
from review.store.case_history import CaseHistory, Revision
from review.store.database import Store
from review.web.case_view import CaseView
from review.web.excerpts import locate
from review.web.letter_view import letter_view
from review.web.render import render
from review.web.request_auth import LoggedIn, Visitor

router = APIRouter()
_ACTION: TypeAdapter[Action] = TypeAdapter(Action)


class ActionForm(BaseModel):
    """What a form holds beside its action."""

    version: int
    preview: bool = False
    csrf: str = ""
    leaf: int = 0  # the number of a DocumentPage
    box: Annotated[Box | None, BeforeValidator(lambda written: written.split() or None)] = None
    anchor: str = ""


@router.get("/submissions/{id}")
def case_page(visitor: LoggedIn, id: int, revision: int | None = None, unmasked: bool = False) -> Response:
    operations, actor, store = visitor.operations, visitor.actor, visitor.operations.store
    current = operations.case(actor, id)
    is_current = revision in (None, current.latest.number)
    case = current if is_current else operations.case(actor, id, revision)
    if unmasked:
        visitor.reveal(case, f"review, revision {case.latest.number}")
    recorded, setup = _stored_review(store, case.latest), case.latest.read_inputs(store).setup
    review = recorded if recorded.language == visitor.language else operations.review(case, visitor.language)
    wording = setup.wording() if review.language == setup.language else visitor.words
    return render(
        visitor,
        "case.html",
        view=CaseView(review, document_pages(store, case.latest), operations.runner.resources(setup).pack, wording),
        review=review,
        case=case,
        current=current,
        is_current=is_current,
        letter=letter_view(visitor, case, recorded),
        editable=is_current and "reviewer" in actor.roles and current.stage != "approved",
        may_reveal=not actor.roles.isdisjoint(DECIDERS),
        duplicates=[operations.case(actor, duplicate.submission) for duplicate in review.duplicates],
        changes={revision.number: _changes(store, revision) for revision in current.revisions[1:]},
        unmasked=unmasked,
    )


async def _fields(request: Request) -> dict[str, str]:
    return {name: str(value).replace("\r\n", "\n") for name, value in (await request.form()).items()}


@router.post("/submissions/{id}/actions")
def act(visitor: LoggedIn, id: int, fields: Annotated[dict[str, str], Depends(_fields)]) -> Response:
    """With `preview`, what would come of it."""
    operations, case = visitor.operations, visitor.operations.case(visitor.actor, id)
    given: dict[str, Any] = {name: value for name, value in fields.items() if name not in ActionForm.model_fields}
    try:
        form = ActionForm.model_validate(fields)
        if form.version != case.version:  # first, since its pages may have changed
            raise Refused("conflict", "stale")
        if given.get("action") == "mark":
            given["place"] = _place(visitor, case, form)
        if form.preview:
            given["reason"] = "…"
        action = _ACTION.validate_python(given)
    except ValidationError as error:
        raise RequestValidationError(error.errors()) from error
    if not form.preview:
        return JSONResponse({"version": operations.perform(visitor.actor, id, form.version, action).version})
    review = operations.preview(visitor.actor, case, action)
    shown = ([c.title, c.before, c.after] for c in review.changes if c.kind in ("fact", "finding"))
    changes = [list(map(masked, change)) for change in shown]
    title = visitor.words(f"outcome.{review.outcome}")
    return JSONResponse({"outcome": review.outcome, "title": title, "changes": changes})


def _place(visitor: Visitor, case: CaseHistory, form: ActionForm) -> Locator:
    pages = document_pages(visitor.operations.store, case.latest)
    if not 1 <= form.leaf <= len(pages):
        raise Refused("invalid", "no_place")
    page = pages[form.leaf - 1]
    if form.box:
        box = Box(*(round(edge, 4) for edge in form.box.turned(-page.turn)))
        return Locator(page.at.file, page.at.page, box, picture=page.at.picture)
    if (place := locate(page, form.anchor) if form.anchor else page.at) is None:
        raise Refused("invalid", "no_place")
    return place


@lru_cache(maxsize=4)
def _stored_review(store: Store, revision: Revision) -> Review:
    """Cached, since the review of a long roster runs to megabytes."""
    return revision.read_review(store)


@lru_cache(maxsize=1024)
def _changes(store: Store, revision: Revision) -> list[Change]:
    return _stored_review(store, revision).changes
