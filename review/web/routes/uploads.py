"""Taking a folder or a zip in."""

import sys

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse
from starlette.datastructures import UploadFile
from starlette.types import Message

from review.errors import Refused
from review.web.errors import said
from review.web.render import page
from review.web.request_auth import LoggedIn, Visitor
from review.web.uploads import MOST_FILES, MOST_MEGABYTES, Upload, UploadRequest, Uploads

router = APIRouter()
UNLIMITED = sys.maxsize  # for the framework; `received` sets the limit, and names it when it refuses
SHOWN = 10


@router.get("/uploads")
def uploads_page(visitor: LoggedIn) -> Response:
    limits = {"megabytes": MOST_MEGABYTES, "files": MOST_FILES}
    recent = uploads_of(visitor).of(visitor.actor)[:SHOWN]
    return page(visitor, "uploads.html", uploads=recent, limits=limits, said=said)


@router.post("/uploads", max_body_size=UNLIMITED)
async def upload(visitor: LoggedIn) -> Response:
    return JSONResponse({"id": (await received(visitor)).id}, 202)


def uploads_of(visitor: Visitor) -> Uploads:
    uploads: Uploads = visitor.request.app.state.uploads
    return uploads


async def received(visitor: Visitor) -> Upload:
    """The form is read here and not by the framework, which would read it before asking who sent it."""
    (uploads := uploads_of(visitor)).admit(visitor.actor)
    async with _bounded(visitor.request).form(max_files=MOST_FILES) as form:
        sent = (part for part in form.getlist("files") if isinstance(part, UploadFile))
        several, again = (str(form.get(name)).lower() in ("true", "1") for name in ("several", "resubmission"))
        name = given if isinstance(given := form.get("name"), str) else ""
        parcel = UploadRequest([(part.filename, part.file) for part in sent if part.filename], name, several, again)
        return await run_in_threadpool(uploads.start, visitor.actor, parcel)


def _bounded(request: Request) -> Request:
    """Refused at once where the length is stated, and otherwise as soon as it is passed."""
    refusal = Refused("invalid", "too_large", megabytes=MOST_MEGABYTES, files=MOST_FILES)
    room = MOST_MEGABYTES * 10**6
    if int(request.headers.get("content-length", 0)) > room:
        raise refusal

    async def receive() -> Message:
        nonlocal room
        message = await request.receive()
        if (room := room - len(message.get("body", b""))) < 0:
            raise refusal
        return message

    return Request(request.scope, receive)
