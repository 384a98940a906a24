"""Logging in and out, and one's own password."""

import re
from typing import Annotated

from fastapi import APIRouter, Form, Response

from review.errors import Refused
from review.web.errors import message_of, status_of
from review.web.render import redirect, render
from review.web.request_auth import Anyone, LoggedIn, Visitor

router = APIRouter()
FormText = Annotated[str, Form()]


@router.get("/login")
def login_page(visitor: Anyone, next: str = "") -> Response:
    if visitor.user:
        return redirect(_local_path(next))
    return _with_session(visitor, visitor.secret, render(visitor, "login.html", next=next, name="", error=""))


@router.post("/login")
def log_in(visitor: Anyone, name: FormText = "", password: FormText = "", next: FormText = "") -> Response:
    try:
        secret = visitor.accounts.log_in(name, password, visitor.address)
    except Refused as refusal:
        error = message_of(refusal, visitor.words)
        return render(visitor, "login.html", status_of(refusal), next=next, name=name, error=error)
    return _with_session(visitor, secret, redirect(_local_path(next)))


@router.post("/logout")
def log_out(visitor: LoggedIn) -> Response:
    visitor.accounts.log_out(visitor.actor, visitor.secret)
    response = redirect("/login")
    visitor.set_cookie(response, visitor.cookie, "", max_age=0)
    return response


@router.get("/password")
def password_page(visitor: LoggedIn, done: bool = False) -> Response:
    return render(visitor, "password.html", done=done, error="")


@router.post("/password")
def change_password(visitor: LoggedIn, old: FormText = "", new: FormText = "", again: FormText = "") -> Response:
    try:
        if new != again:
            raise Refused("invalid", "passwords_differ")
        visitor.accounts.change_password(visitor.actor, old, new, visitor.address)
    except Refused as refusal:
        error = message_of(refusal, visitor.words)
        return render(visitor, "password.html", status_of(refusal), done=False, error=error)
    secret = visitor.accounts.log_in(visitor.actor.name, new, visitor.address)
    return _with_session(visitor, secret, redirect("/password", done=1))


def _with_session(visitor: Visitor, secret: str, response: Response) -> Response:
    visitor.set_cookie(response, visitor.cookie, secret)
    return response


def _local_path(path: str) -> str:
    """A log-in never leads to another site."""
    return path if re.fullmatch(r"(/[\w.-]+)+", path, re.ASCII) else "/"
