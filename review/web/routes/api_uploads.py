"""The JSON API for uploads."""

from pydantic import BaseModel, Field

from agents.protocol.messages import Outcome
from agents.report_composer.masking import masked
from review.errors import Refused
from review.web.errors import Failure, message_of
from review.web.request_auth import TokenHolder, Visitor
from review.web.routes.api import api_router
from review.web.routes.uploads import UNLIMITED, receive_upload, uploads_of
from review.web.uploads import Upload, UploadState

router = api_router()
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
