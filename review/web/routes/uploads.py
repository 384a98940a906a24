"""The page for uploading folders, zips and files."""

import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse
from starlette.datastructures import UploadFile
from starlette.exceptions import HTTPException
from starlette.types import Message

from agents.document_parser.limits import LIMITS
from agents.protocol.wording import Wording
from review.errors import Refused
from review.intake.upload_contents import UploadRequest
from review.store.upload_progress import Upload, UploadItem
from review.web.errors import message_of
from review.web.render import render
from review.web.request_auth import LoggedIn, Visitor
from review.web.upload_plan import Plan, plan_of
from review.web.uploads import MAX_FILES, MAX_MEGABYTES, Uploads, refusal_of

router = APIRouter()
UNLIMITED = sys.maxsize  # for the framework; `size_limited` sets the limit, and names it when it refuses
HEADER_BYTES = 2000  # allowed for each file's name and headers, which the stated limit does not count


@router.get("/uploads")
def uploads_page(visitor: LoggedIn) -> Response:
    limits = {"megabytes": MAX_MEGABYTES, "files": MAX_FILES, "each": LIMITS["file_megabytes"]}
    limits |= {"members": LIMITS["archive_members"], "unpacked": LIMITS["unpacked_megabytes"]}
    helpers = {"message_of": message_of, "refusal_of": refusal_of, "result_sentence": result_sentence}
    return render(
        visitor, "uploads.html", 200, uploads=uploads_of(visitor).recent(visitor.actor), limits=limits, **helpers
    )


@router.post("/uploads/plan", max_body_size=UNLIMITED)
async def plan(visitor: LoggedIn) -> Response:
    return render(visitor, "upload_plan.html", plan=await receive_plan(visitor), message_of=message_of)


@router.post("/uploads", max_body_size=UNLIMITED)
async def upload(visitor: LoggedIn) -> Response:
    return JSONResponse({"id": (await receive_upload(visitor)).id}, 202)


def uploads_of(visitor: Visitor) -> Uploads:
    uploads: Uploads = visitor.request.app.state.uploads
    return uploads


def result_sentence(upload: Upload, item: UploadItem, words: Wording) -> str:
    unmatched = upload.resubmission and item.result == "new"
    return words(f"upload_result.{'unmatched' if unmatched else item.result}", name=item.name)


async def receive_plan(visitor: Visitor) -> Plan:
    visitor.actor.must_be("reviewer")
    async with _upload_request(visitor.request) as request:
        return await run_in_threadpool(plan_of, visitor.operations, visitor.actor, request)


async def receive_upload(visitor: Visitor) -> Upload:
    await run_in_threadpool((uploads := uploads_of(visitor)).admit, visitor.actor)
    async with _upload_request(visitor.request) as request:
        return await run_in_threadpool(uploads.start, visitor.actor, request)


@asynccontextmanager
async def _upload_request(request: Request) -> AsyncIterator[UploadRequest]:
    """The form is read here and not by the framework, which would read it before asking who sent it."""
    try:
        form = await size_limited(request).form(max_files=MAX_FILES)
    except HTTPException as error:
        if error.detail.startswith("Too many files"):
            raise _too_large() from error
        raise
    try:
        sent = [part for part in form.getlist("files") if isinstance(part, UploadFile)]
        if sum(part.size or 0 for part in sent) > MAX_MEGABYTES * 10**6:
            raise _too_large()
        several, again = (str(form.get(name)).lower() for name in ("several", "resubmission"))
        yield UploadRequest(
            files=[(part.filename, part.file) for part in sent if part.filename],
            name=given if isinstance(given := form.get("name"), str) else "",
            several=None if several == "auto" else several in ("true", "1"),
            resubmission=again in ("true", "1"),
        )
    finally:
        await form.close()


def size_limited(request: Request) -> Request:
    """Refuses a body that is too large: at once if its length is stated, and otherwise while it is read."""
    room = MAX_MEGABYTES * 10**6 + MAX_FILES * HEADER_BYTES
    if int(request.headers.get("content-length", 0)) > room:
        raise _too_large()

    async def receive() -> Message:
        nonlocal room
        message = await request.receive()
        if (room := room - len(message.get("body", b""))) < 0:
            raise _too_large()
        return message

    return Request(request.scope, receive)


def _too_large() -> Refused:
    return Refused("invalid", "too_large", megabytes=MAX_MEGABYTES, files=MAX_FILES)
