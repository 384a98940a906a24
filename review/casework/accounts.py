"""Who people are: accounts, passwords, sessions and API tokens. Every change and log-in goes to the audit log."""

import re
import secrets
import threading
import time
import unicodedata
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from typing import Any, get_args

import sqlalchemy as sa
from argon2 import PasswordHasher
from argon2.exceptions import VerificationError

from review.casework.actions import Role
from review.casework.operations import Actor
from review.casework.role_titles import role_titles
from review.errors import Refused
from review.store.account_tables import accounts, guesses, sessions
from review.store.audit import AuditLog, LogTransaction
from review.store.database import sha256

ROLES: tuple[Role, ...] = get_args(Role)
MIN_PASSWORD_CHARS, MAX_PASSWORD_CHARS = 10, 200
IDLE_SECONDS, SESSION_SECONDS, THROTTLE_SECONDS = 3600, 12 * 3600, 15 * 60  # seconds
# Limits on wrong passwords within THROTTLE_SECONDS. The lowest locks out only the address that is guessing.
GUESSES_AT_ACCOUNT_FROM_ADDRESS, GUESSES_AT_ACCOUNT, GUESSES_FROM_ADDRESS = 5, 20, 50
HASHER = PasswordHasher()
_HASHING = threading.Semaphore(2)  # each hash takes 64 MB
# No colon: the log keeps that for actors that are not accounts.
_NAME = re.compile(r"\w[\w.@·-]{0,39}")


@dataclass(frozen=True)
class Account:
    name: str
    roles: frozenset[Role]
    disabled: bool
    has_token: bool

    @classmethod
    def of(cls, row: sa.Row[Any]) -> "Account":
        return cls(row.name, frozenset(row.roles.split()), row.disabled, row.token is not None)


@dataclass(frozen=True)
class Accounts:
    log: AuditLog
    clock: Callable[[], float] = time.time

    # ---- Authentication. A disabled account is treated as unknown.

    def by_name(self, name: str, **via: str) -> Actor | None:
        return self._actor(accounts.c.key == _key(name), via)

    def of_token(self, token: str, **via: str) -> Actor | None:
        return self._actor(accounts.c.token == _digest(token), via)

    def of_session(self, secret: str, **via: str) -> Actor | None:
        now, this = int(self.clock()), sessions.c.secret == _digest(secret)
        for session in self.log.store.rows(sessions.select().where(this, _unexpired(now))):
            if now - session.seen > 60:  # so that reading a page seldom waits for a writer
                with self.log.store.engine.begin() as conn:
                    conn.execute(sessions.update().where(this).values(seen=now))
            return self._actor(accounts.c.key == session.account, via)
        return None

    def log_in(self, name: str, password: str, address: str) -> str:
        """Returns the new session's secret."""
        account, secret, now = self._authenticate(name, password, address), secrets.token_urlsafe(32), int(self.clock())
        with self.log.writing() as tx:
            # The account may have been disabled, or its password changed, while the hash was being checked.
            unchanged = accounts.select().filter_by(key=account.key, password=account.password, disabled=False)
            if not tx.conn.execute(unchanged).first():
                raise Refused("forbidden", "wrong_password")
            tx.conn.execute(sessions.delete().where(~_unexpired(now)))
            session = {"secret": _digest(secret), "account": account.key, "started": now, "seen": now}
            tx.conn.execute(sessions.insert(), session)
            tx.append(account.name, "logged_in", address=address)
        return secret

    def log_out(self, actor: Actor, secret: str) -> None:
        with self.log.writing() as tx:
            tx.conn.execute(sessions.delete().where(sessions.c.secret == _digest(secret)))
            tx.append(actor.name, "logged_out", **actor.via)

    def change_password(self, actor: Actor, old: str, new: str, address: str) -> None:
        self._authenticate(actor.name, old, address)
        self._set_password(actor, actor.name, new)

    # ---- What an admin does.

    def all(self, actor: Actor) -> list[Account]:
        actor.must_be("admin")
        return list(map(Account.of, self.log.store.rows(accounts.select().order_by(accounts.c.key))))

    def add(self, actor: Actor, name: str, roles: Collection[str], password: str) -> None:
        actor.must_be("admin")
        if not _NAME.fullmatch(name := _nfkc(name).strip()):
            raise Refused("invalid", "account_name")
        row = {"key": _key(name), "name": name, "roles": _roles(roles), "password": _hash_password(password, name)}
        with self.log.writing() as tx:
            if taken := tx.conn.scalar(sa.select(accounts.c.name).filter_by(key=row["key"])):
                raise Refused("conflict", "account_taken", name=taken)
            tx.conn.execute(accounts.insert(), {**row, "disabled": False})
            tx.append(actor.name, "account_added", account=name, roles=row["roles"], **actor.via)

    def set_password(self, actor: Actor, name: str, password: str) -> None:
        actor.must_be("admin")
        self._set_password(actor, name, password)

    def set_roles(self, actor: Actor, name: str, roles: Collection[str]) -> None:
        actor.must_be("admin")
        if _key(name) == _key(actor.name) and "admin" not in roles:
            raise Refused("conflict", "own_account")
        with self._changing(actor, name, "roles_set", roles=_roles(roles)) as tx:
            _update(tx, name, roles=_roles(roles))

    def set_disabled(self, actor: Actor, name: str, disabled: bool) -> None:
        """Accounts are never deleted, so a name in the log means one person for good."""
        actor.must_be("admin")
        if _key(name) == _key(actor.name):
            raise Refused("conflict", "own_account")
        with self._changing(actor, name, "account_disabled" if disabled else "account_enabled") as tx:
            _update(tx, name, disabled=disabled)
            if disabled:
                _update(tx, name, token=None)
                tx.conn.execute(sessions.delete().where(sessions.c.account == _key(name)))

    def issue_token(self, actor: Actor, name: str, replace: bool = True) -> str:
        """The token replaces the account's earlier one, and cannot be shown again."""
        actor.must_be("admin")
        with self._changing(actor, name, "token_issued") as tx:
            if not replace and tx.conn.scalar(sa.select(accounts.c.token).filter_by(key=_key(name))):
                raise Refused("conflict", "has_token", name=name)
            _update(tx, name, token=_digest(token := f"prv_{secrets.token_urlsafe(32)}"))
        return token

    def revoke_token(self, actor: Actor, name: str) -> None:
        actor.must_be("admin")
        with self._changing(actor, name, "token_revoked") as tx:
            _update(tx, name, token=None)

    def _set_password(self, actor: Actor, name: str, password: str) -> None:
        hashed = _hash_password(password, name)
        with self._changing(actor, name, "password_set") as tx:
            _update(tx, name, password=hashed)
            tx.conn.execute(sessions.delete().where(sessions.c.account == _key(name)))
            tx.conn.execute(guesses.delete().where(guesses.c.account == _digest(_key(name))))

    @contextmanager
    def _changing(self, actor: Actor, name: str, action: str, **detail: str) -> Iterator[LogTransaction]:
        with self.log.writing() as tx:
            if not (stored_name := tx.conn.scalar(sa.select(accounts.c.name).filter_by(key=_key(name)))):
                raise Refused("missing", "no_account", name=name)
            yield tx
            tx.append(actor.name, action, account=stored_name, **detail, **actor.via)

    def _actor(self, which: sa.ColumnElement[bool], via: Mapping[str, str]) -> Actor | None:
        found = map(Account.of, self.log.store.rows(accounts.select().where(which, ~accounts.c.disabled)))
        return next((Actor(account.name, account.roles, via) for account in found), None)

    def _authenticate(self, name: str, password: str, address: str) -> sa.Row[Any]:
        """An unknown name takes as long, and gets the same answer, as a wrong password."""
        self._count_guess(name_hash := _digest(_key(name)), address)
        account = next(iter(self.log.store.rows(accounts.select().filter_by(key=_key(name)))), None)
        if not _matches(account.password if account else _decoy_hash(), password) or not account or account.disabled:
            # An unknown name is left out: it is often a password typed into the wrong box.
            self.log.append("web:visitor", "login_failed", account=account.name if account else None, address=address)
            raise Refused("forbidden", "wrong_password")
        with self.log.store.engine.begin() as conn:
            conn.execute(guesses.delete().where(guesses.c.account == name_hash, guesses.c.address == address))
        return account

    def _count_guess(self, name_hash: str, address: str) -> None:
        """Counts before the password is checked, and under a lock, so that simultaneous guesses all count."""
        now, at_account, from_address = int(self.clock()), guesses.c.account == name_hash, guesses.c.address == address
        with self.log.writing() as tx:
            tx.conn.execute(guesses.delete().where(guesses.c.at <= now - THROTTLE_SECONDS))
            for which, most in (
                (at_account & from_address, GUESSES_AT_ACCOUNT_FROM_ADDRESS),
                (at_account, GUESSES_AT_ACCOUNT),
                (from_address, GUESSES_FROM_ADDRESS),
            ):
                if len(times := tx.conn.scalars(sa.select(guesses.c.at).where(which)).all()) >= most:
                    raise Refused("forbidden", "throttled", minutes=-((now - THROTTLE_SECONDS - min(times)) // 60))
            tx.conn.execute(guesses.insert(), {"account": name_hash, "address": address, "at": now})


def _update(tx: LogTransaction, name: str, **values: object) -> None:
    tx.conn.execute(accounts.update().filter_by(key=_key(name)).values(values))


def _unexpired(now: int) -> sa.ColumnElement[bool]:
    return (sessions.c.seen > now - IDLE_SECONDS) & (sessions.c.started > now - SESSION_SECONDS)


def _roles(roles: Collection[str]) -> str:
    if not roles or not set(roles) <= set(ROLES):
        raise Refused("invalid", "roles", roles=role_titles(ROLES))
    return " ".join(role for role in ROLES if role in roles)


def _nfkc(text: str) -> str:
    """A Chinese keyboard may type the same keys at full width."""
    return unicodedata.normalize("NFKC", text)


def _key(name: str) -> str:
    return "".join(char if char.isprintable() else " " for char in _nfkc(name).strip().casefold())


def _digest(secret: str) -> str:
    return sha256(secret.encode(errors="replace"))


def _hash_password(password: str, name: str) -> str:
    guessable = len(set(password)) < 5 or _key(password) == _key(name)
    if guessable or not (MIN_PASSWORD_CHARS <= len(password) <= MAX_PASSWORD_CHARS and _nfkc(password).isprintable()):
        raise Refused("invalid", "weak_password", shortest=MIN_PASSWORD_CHARS, longest=MAX_PASSWORD_CHARS)
    with _HASHING:
        return HASHER.hash(_nfkc(password))


def _matches(hashed: str, password: str) -> bool:
    try:
        with _HASHING:
            return HASHER.verify(hashed, _nfkc(password))
    except VerificationError:
        return False


@cache
def _decoy_hash() -> str:
    return HASHER.hash(secrets.token_urlsafe())
