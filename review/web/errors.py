"""Every failure becomes one sentence in the visitor's language: a page for a person, JSON for a program."""

import re
from collections.abc import Mapping
from typing import Any

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel
from starlette.exceptions import HTTPException

from agents.protocol.wording import Wording
from agents.report_composer.masking import masked
from policy_kb.text import Text
from review.errors import Refused
from review.web.render import redirect, render
from review.web.request_auth import Visitor
from review.web.security_headers import security_headers

_BY_KIND = {"forbidden": 403, "missing": 404, "conflict": 409, "invalid": 422}
_BY_KEY = {"logged_out": 401, "no_token": 401, "too_large": 413, "throttled": 429}
_OF_STATUS = {404: "no_page", 405: "no_page", 413: "too_long"}


class Failure(BaseModel):
    error: str  # a key that stays the same in every language
    message: str


def status_of(refusal: Refused) -> int:
    return _BY_KEY.get(refusal.key, _BY_KIND[refusal.kind])


def message_of(refusal: Refused, words: Wording) -> str:
    return masked(refusal.worded(words))


def error_response(request: Request, error: Exception) -> Response:
    visitor = Visitor(request)
    match error:
        case Refused():
            refusal, status = error, status_of(error)
        case RequestValidationError():
            refusal, status = _invalid(error.errors()[0], visitor.words), 422
        case HTTPException():
            key = _OF_STATUS.get(error.status_code, "bad_request")
            detail = Text(zh=f"HTTP {error.status_code}", en=str(error.detail))  # the framework speaks only English
            refusal, status = Refused("invalid", key, detail=detail), error.status_code
        case _:
            visitor.user = None  # the store may be what has failed
            refusal, status = Refused("conflict", "fault"), 500
    message, path = message_of(refusal, visitor.words), request.url.path
    response: Response
    if path.startswith("/api/") or "application/json" in request.headers.get("accept", ""):
        challenge = {"WWW-Authenticate": "Bearer"} if refusal.key == "no_token" else {}
        response = JSONResponse(Failure(error=refusal.key, message=message).model_dump(), status, challenge)
    elif refusal.key == "logged_out":
        response = redirect("/login", next=request.method == "GET" and path != "/" and path)
    else:
        response = render(visitor, "error.html", status, message=message)
    response.headers.update(security_headers(request))  # the answer to a fault passes through no middleware
    return response


def _invalid(error: Mapping[str, Any], words: Wording) -> Refused:
    name = next((part for part in reversed(error["loc"]) if isinstance(part, str)), "")
    field = words.sentences.get(f"field.{name}", ascii(name)[1:-1])
    if error["type"] in ("missing", "string_too_short"):
        return Refused("invalid", "required", field=field)
    if error["type"] == "string_too_long":
        return Refused("invalid", "longer", field=field, most=error["ctx"]["max_length"])
    return Refused("invalid", "malformed", field=field, detail=_expectation(error, words))


def _expectation(error: Mapping[str, Any], words: Wording) -> str:
    """What was wanted, in our own words, since pydantic's are English. `int_parsing` and `int_type` share `int`."""
    keys = f"expected.{error['type']}", f"expected.{error['type'].partition('_')[0]}", "expected.other"
    limits = dict(error.get("ctx", {}))
    if choices := limits.get("expected") or limits.get("expected_tags"):
        limits["choices"] = words.listed(re.split(", | or ", choices.replace("'", "")))
    return words(next(key for key in keys if key in words.sentences), **limits)
