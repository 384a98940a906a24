"""Logging in and out, and one's own password."""

import re
from typing import Annotated

from fastapi import APIRouter, Form, Response

from review.errors import Refused
from review.web.errors import said, status_of
from review.web.render import page, see
from review.web.request_auth import Member, Stranger, Visit

router = APIRouter()
Typed = Annotated[str, Form()]


@router.get("/login")
def login_page(visit: Stranger, next: str = "") -> Response:
    if visit.known:
        return see(_within(next))
    return _with_session(visit, visit.secret, page(visit, "login.html", next=next, name="", error=""))


@router.post("/login")
def log_in(visit: Stranger, name: Typed = "", password: Typed = "", next: Typed = "") -> Response:
    try:
        return _with_session(visit, visit.accounts.log_in(name, password, visit.address), see(_within(next)))
    except Refused as refusal:
        return page(visit, "login.html", status_of(refusal), next=next, name=name, error=said(refusal, visit.words))


@router.post("/logout")
def log_out(visit: Member) -> Response:
    visit.accounts.log_out(visit.actor, visit.secret)
    response = see("/login")
    visit.set_cookie(response, visit.cookie, "", max_age=0)
    return response


@router.get("/password")
def password_page(visit: Member, done: bool = False) -> Response:
    return page(visit, "password.html", done=done, error="")


@router.post("/password")
def change_password(visit: Member, old: Typed = "", new: Typed = "", again: Typed = "") -> Response:
    try:
        if new != again:
            raise Refused("invalid", "passwords_differ")
        visit.accounts.change_password(visit.actor, old, new, visit.address)
    except Refused as refusal:
        return page(visit, "password.html", status_of(refusal), done=False, error=said(refusal, visit.words))
    return _with_session(visit, visit.accounts.log_in(visit.actor.name, new, visit.address), see("/password", done=1))


def _with_session(visit: Visit, secret: str, response: Response) -> Response:
    visit.set_cookie(response, visit.cookie, secret)
    return response


def _within(path: str) -> str:
    """A log-in never leads to another site."""
    return path if re.fullmatch(r"(/[\w.-]+)+", path, re.ASCII) else "/"
