"""Authentication and CSRF checks. A route says what it needs by the type of its `visitor`."""

import hashlib
import hmac
import secrets
from functools import cached_property
from typing import Annotated

from fastapi import Depends, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from agents.protocol.wording import Wording
from policy_kb.text import Language
from review.casework.accounts import Accounts
from review.casework.operations import Actor, Operations
from review.errors import Refused
from review.i18n import LANGUAGES
from review.store.case_history import CaseHistory
from review.web.i18n import words


class Visitor:
    def __init__(self, request: Request) -> None:
        self.request = request
        self.operations: Operations = request.app.state.operations
        self.accounts: Accounts = request.app.state.accounts
        self.address = request.client.host if request.client else ""
        self.is_secure: bool = request.app.state.site.has_tls or request.url.scheme == "https"
        self.cookie = "__Host-session" if self.is_secure else "session"
        # A stranger gets a secret too, which no session has, so that the log-in form has a CSRF token.
        self.secret = request.cookies.get(self.cookie) or secrets.token_urlsafe(32)

    @cached_property
    def user(self) -> Actor | None:
        return self.accounts.of_session(self.secret, via="web", address=self.address)

    @property
    def actor(self) -> Actor:
        if self.user is None:
            raise Refused("forbidden", "logged_out")
        return self.user

    @property
    def language(self) -> Language:
        asked = self.request.query_params.get("lang"), self.request.cookies.get("lang")
        return next((code for code in asked if code in LANGUAGES), self.operations.settings.language)

    @property
    def words(self) -> Wording:
        return words(self.language)

    @property
    def csrf(self) -> str:
        return hmac.new(self.secret.encode(), b"csrf", hashlib.sha256).hexdigest()

    def reveal(self, case: CaseHistory, what: str) -> None:
        """A link on another site must not put a reveal in somebody's name."""
        self.check_same_origin()
        self.operations.reveal(self.actor, case, what)

    def check_same_origin(self) -> None:
        if self.request.headers.get("sec-fetch-site", "none") not in ("same-origin", "none"):
            raise Refused("forbidden", "forged")

    def set_cookie(self, response: Response, name: str, value: str, max_age: int | None = None) -> None:
        response.set_cookie(name, value, max_age, secure=self.is_secure, httponly=True, samesite="lax")


async def _csrf_checked(visitor: Annotated[Visitor, Depends()]) -> Visitor:
    request = visitor.request
    if request.method not in ("GET", "HEAD"):
        visitor.check_same_origin()
        token = request.headers.get("x-csrf-token")
        # Only a small form is opened for its token. An upload must give it before a byte is read.
        if token is None and request.headers.get("content-type", "").startswith("application/x-www-form-urlencoded"):
            token = str((await request.form()).get("csrf", ""))
        if not hmac.compare_digest((token or "").encode(), visitor.csrf.encode()):
            raise Refused("forbidden", "forged")
    return visitor


def _logged_in(visitor: Annotated[Visitor, Depends()]) -> Actor:
    return visitor.actor


def _member(_: Annotated[Actor, Depends(_logged_in)], visitor: Annotated[Visitor, Depends(_csrf_checked)]) -> Visitor:
    return visitor


def _token_holder(
    visitor: Annotated[Visitor, Depends()],
    bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))],
) -> Visitor:
    """Cookies count for nothing here, so there is nothing to forge."""
    via = {"via": "api", "address": visitor.address}
    visitor.user = visitor.accounts.of_token(bearer.credentials, **via) if bearer else None
    if visitor.user is None:
        raise Refused("forbidden", "no_token")
    return visitor


Anyone = Annotated[Visitor, Depends(_csrf_checked)]
LoggedIn = Annotated[Visitor, Depends(_member)]
TokenHolder = Annotated[Visitor, Depends(_token_holder)]  # with an API token
