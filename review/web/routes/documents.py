"""What is in a submission's files, and what can be taken away: leaves, pictures, originals and reports."""

from pathlib import PurePosixPath
from typing import Annotated

from fastapi import APIRouter, Query, Response

from agents.report_composer.masking import masked
from review.errors import Refused
from review.store.case_history import CaseHistory
from review.web.document_pages import DocumentPage, document_pages
from review.web.excerpts import COLUMNS, LINES, anchor, anchored, excerpt, line_of, search
from review.web.i18n import words
from review.web.page_images import picture
from review.web.render import attachment, page
from review.web.request_auth import LoggedIn, Visitor

router = APIRouter()


@router.get("/submissions/{id}/leaves/{number}")
def leaf_fragment(
    visitor: LoggedIn,
    id: int,
    number: int,
    revision: int | None = None,
    unmasked: bool = False,
    start: int = 0,
    at: str = "",
    find: Annotated[str, Query(max_length=100)] = "",
    after: Annotated[int, Query(ge=-1)] = -1,
) -> Response:
    """For the review page's viewer: from the line `start`, around the anchor `at`, or where `find` next stands."""
    seen, leaf = _leaf(visitor, id, number, revision)
    if unmasked and not leaf.is_picture:
        visitor.reveal(seen, words("en").place(leaf.at))
    mask = str if unmasked else masked
    found = search(leaf, find, after, mask) if find.strip() else None
    if find.strip() and not found:
        raise Refused("missing", "not_found")
    if found:
        start = found[0] - LINES // 4
    elif place := anchored(leaf, at):
        start = line_of(leaf, place) - LINES // 4
    return page(
        visitor,
        "document_page.html",
        leaf=leaf,
        number=number,
        seen=seen,
        excerpt=None if leaf.is_picture else excerpt(leaf, start, mask),
        found=found,
        noted={anchor(note.at) for note in leaf.notes},
        most={"lines": LINES, "columns": COLUMNS},
        unmasked=unmasked,
    )


@router.get("/submissions/{id}/leaves/{number}/picture")
def leaf_picture(
    visitor: LoggedIn, id: int, number: int, revision: int | None = None, unmasked: bool = False
) -> Response:
    seen, leaf = _leaf(visitor, id, number, revision)
    if unmasked:
        visitor.reveal(seen, words("en").place(leaf.at))
    if (jpeg := picture(visitor.operations.publisher, leaf, unmasked)) is None:
        raise Refused("missing", "no_picture")
    return Response(jpeg, media_type="image/jpeg")


@router.get("/submissions/{id}/files/{number}")
def original(visitor: LoggedIn, id: int, number: int, revision: int | None = None) -> Response:
    """Numbered from 1, in the order of the review's `files`."""
    seen, store = visitor.operations.case(visitor.actor, id, revision), visitor.operations.store
    if not 1 <= number <= len(files := seen.latest.read_inputs(store).files):
        raise Refused("missing", "no_place")
    visitor.reveal(seen, f"file {(file := files[number - 1]).name}")
    return attachment(PurePosixPath(file.name).name, store.get(file.sha256))


@router.get("/submissions/{id}/reports/{name}")
def report(visitor: LoggedIn, id: int, name: str, revision: int | None = None) -> Response:
    seen = visitor.operations.case(visitor.actor, id, revision)
    return attachment(f"{seen.name}-{seen.latest.number}-{name}", visitor.operations.report(seen, name))


def _leaf(visitor: Visitor, id: int, number: int, revision: int | None) -> tuple[CaseHistory, DocumentPage]:
    seen = visitor.operations.case(visitor.actor, id, revision)
    if not 1 <= number <= len(leaves := document_pages(visitor.operations.store, seen.latest)):
        raise Refused("missing", "no_place")
    return seen, leaves[number - 1]
