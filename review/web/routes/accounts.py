"""The admin's page of accounts."""

from typing import Annotated, Literal

from fastapi import APIRouter, Form, Response
from pydantic import BaseModel

from review.casework.accounts import ROLES, Accounts
from review.casework.operations import Actor
from review.errors import Refused
from review.web.errors import message_of, status_of
from review.web.render import redirect, render
from review.web.request_auth import LoggedIn, Visitor

router = APIRouter()
AccountStep = Literal["add", "password", "roles", "disable", "enable", "token", "revoke"]


class AccountChange(BaseModel):
    step: AccountStep
    name: str = ""
    roles: list[str] = []
    password: str = ""
    replace: bool = True  # an earlier token. The page says no, so that its form issues one however often it is sent


@router.get("/accounts")
def accounts_page(visitor: LoggedIn, done: AccountStep | None = None) -> Response:
    return _page(visitor, done=done)


@router.post("/accounts")
def change_account(visitor: LoggedIn, change: Annotated[AccountChange, Form()]) -> Response:
    try:
        token = _apply(change, visitor.accounts, visitor.actor)
    except Refused as refusal:
        return _page(visitor, status_of(refusal), change=change, error=message_of(refusal, visitor.words))
    return _page(visitor, change=change, token=token) if token else redirect("/accounts", done=change.step)


def _apply(change: AccountChange, accounts: Accounts, admin: Actor) -> str | None:
    match change.step:
        case "add":
            accounts.add(admin, change.name, change.roles, change.password)
        case "password":
            accounts.set_password(admin, change.name, change.password)
        case "roles":
            accounts.set_roles(admin, change.name, change.roles)
        case "disable" | "enable":
            accounts.set_disabled(admin, change.name, change.step == "disable")
        case "revoke":
            accounts.revoke_token(admin, change.name)
        case "token":
            return accounts.issue_token(admin, change.name, change.replace)
    return None


def _page(visitor: Visitor, status: int = 200, **values: object) -> Response:
    given = dict.fromkeys(("done", "change", "error", "token")) | values
    accounts = visitor.accounts.all(visitor.actor)
    return render(visitor, "accounts.html", status, accounts=accounts, all_roles=ROLES, **given)
