"""The viewer's pages and pictures, and downloads of original files and reports."""

from pathlib import PurePosixPath
from typing import Annotated

from fastapi import APIRouter, Query, Response

from agents.report_composer.masking import masked
from review.casework.document_pages import DocumentPage, document_pages
from review.errors import Refused
from review.store.case_history import CaseHistory
from review.web.case_view import viewer_place
from review.web.excerpts import MAX_COLUMNS, MAX_LINES, anchor, excerpt, line_of, locate, search
from review.web.i18n import words
from review.web.page_images import picture
from review.web.render import attachment, render
from review.web.request_auth import LoggedIn, Visitor

router = APIRouter()


@router.get("/submissions/{id}/leaves/{number}")
def page_fragment(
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
    case, page = _page(visitor, id, number, revision)
    if unmasked and not page.is_picture:
        visitor.reveal(case, words("en").place(page.at))
    mask = str if unmasked else masked
    found = search(page, find, after, mask) if find.strip() else None
    if find.strip() and not found:
        raise Refused("missing", "not_found")
    if found:
        start = found[0] - MAX_LINES // 4
    elif place := locate(page, at):
        start = line_of(page, place) - MAX_LINES // 4
    decisions = case.latest.read_inputs(visitor.operations.store).interventions
    marks = [(m, m.place) for m in decisions if m.kind == "mark" and m.place and m.place.whole_page == page.at]
    return render(
        visitor,
        "document_page.html",
        marks=[(mark, viewer_place(place, [page])) for mark, place in marks],
        page=page,
        number=number,
        case=case,
        excerpt=None if page.is_picture else excerpt(page, start, mask),
        found=found,
        noted={anchor(at) for at in (*(note.at for note in page.notes), *(place for _, place in marks))} - {""},
        most={"lines": MAX_LINES, "columns": MAX_COLUMNS},
        unmasked=unmasked,
    )


@router.get("/submissions/{id}/leaves/{number}/picture")
def page_picture(
    visitor: LoggedIn, id: int, number: int, revision: int | None = None, unmasked: bool = False
) -> Response:
    case, page = _page(visitor, id, number, revision)
    if unmasked:
        visitor.reveal(case, words("en").place(page.at))
    if (jpeg := picture(visitor.operations.publisher, page, unmasked)) is None:
        raise Refused("missing", "no_picture")
    return Response(jpeg, media_type="image/jpeg")


@router.get("/submissions/{id}/files/{number}")
def original(visitor: LoggedIn, id: int, number: int, revision: int | None = None) -> Response:
    """Numbered from 1, in the order of the review's `files`."""
    case, store = visitor.operations.case(visitor.actor, id, revision), visitor.operations.store
    if not 1 <= number <= len(files := case.latest.read_inputs(store).files):
        raise Refused("missing", "no_place")
    visitor.reveal(case, f"file {(file := files[number - 1]).name}")
    return attachment(PurePosixPath(file.name).name, store.get(file.sha256))


@router.get("/submissions/{id}/reports/{name}")
def report(visitor: LoggedIn, id: int, name: str, revision: int | None = None) -> Response:
    case = visitor.operations.case(visitor.actor, id, revision)
    return attachment(f"{case.name}-{case.latest.number}-{name}", visitor.operations.report(case, name))


def _page(visitor: Visitor, id: int, number: int, revision: int | None) -> tuple[CaseHistory, DocumentPage]:
    case = visitor.operations.case(visitor.actor, id, revision)
    if not 1 <= number <= len(pages := document_pages(visitor.operations.store, case.latest)):
        raise Refused("missing", "no_place")
    return case, pages[number - 1]
