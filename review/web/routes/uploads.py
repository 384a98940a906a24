"""The page for uploading a folder or a zip."""

import sys

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse
from starlette.datastructures import UploadFile
from starlette.types import Message

from review.errors import Refused
from review.web.errors import message_of
from review.web.render import render
from review.web.request_auth import LoggedIn, Visitor
from review.web.uploads import MAX_FILES, MAX_MEGABYTES, Upload, UploadRequest, Uploads

router = APIRouter()
UNLIMITED = sys.maxsize  # for the framework; `receive_upload` sets the limit, and names it when it refuses
MAX_LISTED = 10


@router.get("/uploads")
def uploads_page(visitor: LoggedIn) -> Response:
    limits = {"megabytes": MAX_MEGABYTES, "files": MAX_FILES}
    recent = uploads_of(visitor).of(visitor.actor)[:MAX_LISTED]
    return render(visitor, "uploads.html", uploads=recent, limits=limits, message_of=message_of)


@router.post("/uploads", max_body_size=UNLIMITED)
async def upload(visitor: LoggedIn) -> Response:
    return JSONResponse({"id": (await receive_upload(visitor)).id}, 202)


def uploads_of(visitor: Visitor) -> Uploads:
    uploads: Uploads = visitor.request.app.state.uploads
    return uploads


async def receive_upload(visitor: Visitor) -> Upload:
    """The form is read here and not by the framework, which would read it before asking who sent it."""
    (uploads := uploads_of(visitor)).admit(visitor.actor)
    async with _size_limited(visitor.request).form(max_files=MAX_FILES) as form:
        sent = (part for part in form.getlist("files") if isinstance(part, UploadFile))
        several, again = (str(form.get(name)).lower() in ("true", "1") for name in ("several", "resubmission"))
        name = given if isinstance(given := form.get("name"), str) else ""
        upload = UploadRequest([(part.filename, part.file) for part in sent if part.filename], name, several, again)
        return await run_in_threadpool(uploads.start, visitor.actor, upload)


def _size_limited(request: Request) -> Request:
    """Refuses a body that is too large: at once if its length is stated, and otherwise while it is read."""
    refusal = Refused("invalid", "too_large", megabytes=MAX_MEGABYTES, files=MAX_FILES)
    room = MAX_MEGABYTES * 10**6
    if int(request.headers.get("content-length", 0)) > room:
        raise refusal

    async def receive() -> Message:
        nonlocal room
        message = await request.receive()
        if (room := room - len(message.get("body", b""))) < 0:
            raise refusal
        return message

    return Request(request.scope, receive)
