"""The JSON API for uploads."""

from pydantic import BaseModel, Field

from agents.protocol.messages import Outcome
from agents.report_composer.masking import masked
from review.errors import Refused
from review.store.upload_progress import Upload, UploadItem, UploadResult, UploadState
from review.web.errors import Failure, message_of
from review.web.request_auth import TokenHolder, Visitor
from review.web.routes.api import api_router
from review.web.routes.uploads import UNLIMITED, receive_plan, receive_upload, result_sentence, uploads_of
from review.web.uploads import refusal_of

router = api_router()
_FORM = {
    "type": "object",
    "required": ["files"],
    "properties": {
        "files": {"type": "array", "items": {"type": "string", "format": "binary"}, "description": "Named by path."},
        "name": {"type": "string", "description": "Of the one submission. Default: its folder's or its zip's."},
        "several": {
            "anyOf": [{"type": "boolean"}, {"const": "auto"}],
            "description": "Each subfolder or zip within is a submission. With `auto`, that is guessed.",
        },
        "resubmission": {"type": "boolean", "description": "It may replace the files of one with the same name."},
    },
}
_BODY = {"requestBody": {"required": True, "content": {"multipart/form-data": {"schema": _FORM}}}}


class ItemProgress(BaseModel):
    name: str
    state: UploadState
    submission: int | None
    outcome: Outcome | None
    refusal: Failure | None
    result: UploadResult | None = Field(description="A resubmission that is `new` or `namesake` matched no case.")
    case_name: str | None = Field(description="It has a number added where the name was another case's.")
    message: str | None = Field(description="The result, in words.")


class Progress(BaseModel):
    id: str
    done: bool
    items: list[ItemProgress]
    loose: list[str] = Field(description="Files that belong to no submission, and were left out.")


class PlannedItem(BaseModel):
    name: str
    files: list[str]
    existing: int | None = Field(description="A submission that has this name already.")
    refusal: Failure | None


class UploadPlan(BaseModel):
    several: bool
    items: list[PlannedItem]
    loose: list[str]


@router.post("/uploads/plan", max_body_size=UNLIMITED, openapi_extra=_BODY)
async def plan_upload(visitor: TokenHolder) -> UploadPlan:
    """The submissions that an upload would make. Nothing is kept. Files may be empty, but for a lone archive."""
    plan = await receive_plan(visitor)
    items = [
        PlannedItem(
            name=masked(case.name),
            files=list(map(masked, case.files)),
            existing=case.existing,
            refusal=_failure(case.refusal, visitor),
        )
        for case in plan.cases
    ]
    return UploadPlan(several=plan.several, items=items, loose=list(map(masked, plan.loose)))


@router.post("/uploads", status_code=202, max_body_size=UNLIMITED, openapi_extra=_BODY)
async def upload(visitor: TokenHolder) -> Progress:
    """Send files, a folder or a zip. They are reviewed in the background."""
    return _progress(await receive_upload(visitor), visitor)


@router.get("/uploads/{id}")
def get_upload(visitor: TokenHolder, id: str) -> Progress:
    """How far one's own upload has come."""
    return _progress(uploads_of(visitor).find(visitor.actor, id), visitor)


def _progress(upload: Upload, visitor: Visitor) -> Progress:
    items = [_item_progress(upload, item, visitor) for item in upload.items]
    return Progress(id=upload.id, done=upload.is_done, items=items, loose=list(map(masked, upload.loose)))


def _item_progress(upload: Upload, item: UploadItem, visitor: Visitor) -> ItemProgress:
    case = item.case
    return ItemProgress(
        name=masked(item.name),
        state=item.state,
        submission=case.id if case else None,
        outcome=case.outcome if case else None,
        refusal=_failure(refusal_of(item), visitor),
        result=item.result,
        case_name=masked(case.name) if case else None,
        message=masked(result_sentence(upload, item, visitor.words)) if case else None,
    )


def _failure(refusal: Refused | None, visitor: Visitor) -> Failure | None:
    return Failure(error=refusal.key, message=message_of(refusal, visitor.words)) if refusal else None
