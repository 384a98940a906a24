"""Logging in and out, and one's own password."""

import re
from typing import Annotated

from fastapi import APIRouter, Form, Response

from review.errors import Refused
from review.web.errors import said, status_of
from review.web.render import page, see
from review.web.request_auth import Anyone, LoggedIn, Visitor

router = APIRouter()
Typed = Annotated[str, Form()]


@router.get("/login")
def login_page(visitor: Anyone, next: str = "") -> Response:
    if visitor.known:
        return see(_within(next))
    return _with_session(visitor, visitor.secret, page(visitor, "login.html", next=next, name="", error=""))


@router.post("/login")
def log_in(visitor: Anyone, name: Typed = "", password: Typed = "", next: Typed = "") -> Response:
    try:
        return _with_session(visitor, visitor.accounts.log_in(name, password, visitor.address), see(_within(next)))
    except Refused as refusal:
        return page(visitor, "login.html", status_of(refusal), next=next, name=name, error=said(refusal, visitor.words))


@router.post("/logout")
def log_out(visitor: LoggedIn) -> Response:
    visitor.accounts.log_out(visitor.actor, visitor.secret)
    response = see("/login")
    visitor.set_cookie(response, visitor.cookie, "", max_age=0)
    return response


@router.get("/password")
def password_page(visitor: LoggedIn, done: bool = False) -> Response:
    return page(visitor, "password.html", done=done, error="")


@router.post("/password")
def change_password(visitor: LoggedIn, old: Typed = "", new: Typed = "", again: Typed = "") -> Response:
    try:
        if new != again:
            raise Refused("invalid", "passwords_differ")
        visitor.accounts.change_password(visitor.actor, old, new, visitor.address)
    except Refused as refusal:
        return page(visitor, "password.html", status_of(refusal), done=False, error=said(refusal, visitor.words))
    secret = visitor.accounts.log_in(visitor.actor.name, new, visitor.address)
    return _with_session(visitor, secret, see("/password", done=1))


def _with_session(visitor: Visitor, secret: str, response: Response) -> Response:
    visitor.set_cookie(response, visitor.cookie, secret)
    return response


def _within(path: str) -> str:
    """A log-in never leads to another site."""
    return path if re.fullmatch(r"(/[\w.-]+)+", path, re.ASCII) else "/"
