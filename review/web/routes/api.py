"""The JSON API: the same operations as the pages, for a program that holds a token."""

from dataclasses import replace
from datetime import datetime
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel, ConfigDict, Field

from agents.protocol.messages import Outcome
from agents.protocol.review_json import Review
from agents.report_composer.masking import masked
from policy_kb.text import Language
from review.casework.actions import Action, AddMark
from review.errors import Refused
from review.store.case_history import CaseHistory, Stage
from review.store.worklist import WorklistFilter, WorklistRow
from review.web.errors import Failure, message_of
from review.web.request_auth import TokenHolder, Visitor
from review.web.routes import documents
from review.web.routes.uploads import UNLIMITED, receive_upload, uploads_of
from review.web.uploads import Upload, UploadState

router = APIRouter(
    prefix="/api/v1",
    responses={"4XX": {"model": Failure, "description": "Refused, and nothing was done."}},
    generate_unique_id_function=lambda route: route.name,
)
# What stands under these keys is a hash or an address, which a mask would spoil.
_VERBATIM = {"sha256", "result_hash", "digest", "trace_id", "input_hash", "output_hash", "ocr", "url", "inputs"}
_FILE: dict[int | str, dict[str, Any]] = {200: {"content": {"application/octet-stream": {}}}}
_FORM = {
    "type": "object",
    "required": ["files"],
    "properties": {
        "files": {"type": "array", "items": {"type": "string", "format": "binary"}, "description": "Named by path."},
        "name": {"type": "string", "description": "Of the one submission. Default: its folder's or its zip's."},
        "several": {"type": "boolean", "description": "Each subfolder or zip within is a submission."},
        "resubmission": {"type": "boolean", "description": "It may replace the files of one with the same name."},
    },
}


class Queue(BaseModel):
    total: int
    lines: list[WorklistRow]


class Entry(BaseModel):
    at: datetime
    actor: str
    action: str
    detail: dict[str, Any]


class Submission(BaseModel):
    id: int
    version: int = Field(description="An action must name it.")
    stage: Stage
    history: list[Entry]
    review: Review


class Decision(BaseModel):
    model_config = ConfigDict(extra="forbid")

    version: int = Field(description="The one that was looked at. On any other the action is refused as `stale`.")
    action: Action
    preview: bool = Field(False, description="Record nothing, and give the review as it would stand.")


class ItemProgress(BaseModel):
    name: str
    state: UploadState
    submission: int | None
    outcome: Outcome | None
    refusal: Failure | None


class Progress(BaseModel):
    id: str
    done: bool
    items: list[ItemProgress]
    loose: list[str] = Field(description="Files that belong to no submission, and were left out.")


@router.get("/openapi.json", include_in_schema=False)
def openapi(request: Request) -> Response:
    return JSONResponse(request.app.openapi())


@router.get("/submissions")
def list_submissions(
    visitor: TokenHolder,
    stage: Stage | None = None,
    outcome: Outcome | None = None,
    matter: Annotated[str | None, Query(pattern=r"^[^\x00]*$")] = None,
    q: Annotated[str, Query(max_length=200)] = "",
    limit: Annotated[int, Query(ge=1, le=500)] = 50,
    offset: Annotated[int, Query(ge=0, le=10**9)] = 0,
) -> Queue:
    """The queue, the most urgent first."""
    operations, wanted = visitor.operations, WorklistFilter(stage, outcome, matter, q)
    total = operations.counts(visitor.actor, wanted).total()
    return Queue(total=total, lines=operations.rows(visitor.actor, wanted, limit, offset))


@router.get("/submissions/{id}", response_model=Submission)
def get_submission(
    visitor: TokenHolder, id: int, revision: int | None = None, lang: Language | None = None, unmasked: bool = False
) -> Response:
    """Its review and its history. `unmasked` is a reveal, and is logged."""
    case = visitor.operations.case(visitor.actor, id, revision)
    if unmasked:
        visitor.reveal(case, f"review, revision {case.latest.number}")
    return _submission(case, visitor.operations.review(case, lang), unmasked)


@router.post("/submissions/{id}/actions", response_model=Submission)
def act(visitor: TokenHolder, id: int, decision: Decision) -> Response:
    """Do one thing to it, and get it as it then stands."""
    operations, case = visitor.operations, visitor.operations.case(visitor.actor, id)
    action = _unmask_file_name(decision.action, operations.review(case))
    if decision.preview and decision.version == case.version:
        return _submission(case, operations.preview(visitor.actor, case, action))
    if decision.preview:
        raise Refused("conflict", "stale")
    changed = operations.perform(visitor.actor, id, decision.version, action)
    return _submission(changed, operations.review(changed))


@router.get("/submissions/{id}/reports/{name}", response_class=Response, responses=_FILE)
def get_report(visitor: TokenHolder, id: int, name: str, revision: int | None = None) -> Response:
    """`report.pdf`, `report.md`, `notice.pdf` or `notice.md`, masked."""
    return documents.report(visitor, id, name, revision)


@router.get("/submissions/{id}/files/{number}", response_class=Response, responses=_FILE)
def get_file(visitor: TokenHolder, id: int, number: int, revision: int | None = None) -> Response:
    """An original, numbered from 1 in the order of the review's `files`. It is a reveal, and is logged."""
    return documents.original(visitor, id, number, revision)


@router.post(
    "/uploads",
    status_code=202,
    max_body_size=UNLIMITED,
    openapi_extra={"requestBody": {"required": True, "content": {"multipart/form-data": {"schema": _FORM}}}},
)
async def upload(visitor: TokenHolder) -> Progress:
    """Send files, a folder or a zip. They are reviewed in the background."""
    return _progress(await receive_upload(visitor), visitor)


@router.get("/uploads/{id}")
def get_upload(visitor: TokenHolder, id: str) -> Progress:
    """How far one's own upload has come."""
    if (found := next((each for each in uploads_of(visitor).of(visitor.actor) if each.id == id), None)) is None:
        raise Refused("missing", "no_upload")
    return _progress(found, visitor)


def _submission(case: CaseHistory, review: Review, unmasked: bool = False) -> Response:
    history = [Entry(at=e.at, actor=e.actor, action=e.action, detail=dict(e.detail)) for e in case.entries]
    whole = Submission(id=case.id, version=case.version, stage=case.stage, history=history, review=review)
    data = whole.model_dump(mode="json", by_alias=True)
    return JSONResponse(data if unmasked else _masked(data))


def _masked(data: Any, key: str = "") -> Any:
    match data:
        case _ if key in _VERBATIM or (key == "review" and isinstance(data, str)):
            return data
        case dict():
            return {name: _masked(value, name) for name, value in data.items()}
        case list():
            return list(map(_masked, data))
        case str() | int() if (hidden := masked(str(data))) != str(data):  # a registry may keep an ID as a number
            return hidden
    return data


def _unmask_file_name(action: Action, review: Review) -> Action:
    """A client knows a file only by its masked name."""
    if not isinstance(action, AddMark):
        return action
    names = [file.name for file in review.files if masked(file.name) == action.place.file]
    return action.model_copy(update={"place": replace(action.place, file=names[0])}) if len(names) == 1 else action


def _progress(upload: Upload, visitor: Visitor) -> Progress:
    done = upload.is_done  # first, so that it never says more than the items do
    items = [
        ItemProgress(
            name=masked(item.name),
            state=item.state,
            submission=item.submission,
            outcome=item.outcome,
            refusal=Failure(error=why.key, message=message_of(why, visitor.words)) if (why := item.refusal) else None,
        )
        for item in upload.items
    ]
    return Progress(id=upload.id, done=done, items=items, loose=list(map(masked, upload.loose)))
