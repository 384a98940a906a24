"""`accounts`: who may use the workbench."""

import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from policy_kb.errors import UsageError
from review.cli import language, options, terminal
from review.cli.language import translated
from review.cli.options import AuditKey, Folder
from review.settings import store_url

if TYPE_CHECKING:
    from review.casework.accounts import Accounts
    from review.casework.operations import Actor

app = typer.Typer(no_args_is_help=True, help="Who may use the workbench and its API.")
Name = Annotated[str, typer.Argument(metavar="NAME", help="The account.")]
Roles = Annotated[list[str], typer.Argument(metavar="ROLE...", help="reviewer, approver, analyst or admin.")]


@app.command()
def add(folder: Folder, name: Name, roles: Roles, store: options.Store = None, audit_key: AuditKey = None) -> None:
    """Add an account. Its password is asked for, or read from standard input."""
    with _open(folder, store, audit_key, create=True) as (accounts, admin):
        accounts.add(admin, name, _role_names(roles), _password())


@app.command("list")
def list_(folder: Folder, store: options.Store = None, audit_key: AuditKey = None) -> None:
    """List the accounts, one a line. In a pipe, tabs part the columns."""
    with _open(folder, store, audit_key) as (accounts, admin):
        listed = accounts.all(admin)
    rows = [(a.name, sorted(a.roles), ["token"] * a.has_token + ["disabled"] * a.disabled) for a in listed]
    if terminal.width():
        shown = ((name, _listed(roles), _listed(notes)) for name, roles, notes in rows)
        terminal.table(("account", "roles", ""), shown, indent="")
    else:
        for name, roles, notes in rows:
            typer.echo("\t".join([name, ",".join(roles), *notes]))


@app.command()
def password(folder: Folder, name: Name, store: options.Store = None, audit_key: AuditKey = None) -> None:
    """Set a new password, asked for or read from standard input, and end the account's sessions."""
    with _open(folder, store, audit_key) as (accounts, admin):
        accounts.set_password(admin, name, _password())


@app.command()
def roles(folder: Folder, name: Name, roles: Roles, store: options.Store = None, audit_key: AuditKey = None) -> None:
    """Replace an account's roles."""
    with _open(folder, store, audit_key) as (accounts, admin):
        accounts.set_roles(admin, name, _role_names(roles))


@app.command()
def disable(
    folder: Folder,
    name: Name,
    undo: Annotated[bool, typer.Option("--undo", help="Enable it again.")] = False,
    store: options.Store = None,
    audit_key: AuditKey = None,
) -> None:
    """Disable an account, and end its sessions and its token."""
    with _open(folder, store, audit_key) as (accounts, admin):
        accounts.set_disabled(admin, name, not undo)


@app.command()
def token(
    folder: Folder,
    name: Name,
    revoke: Annotated[bool, typer.Option("--revoke", help="Leave the account with no token.")] = False,
    store: options.Store = None,
    audit_key: AuditKey = None,
) -> None:
    """Print a new API token, which replaces the account's earlier one."""
    with _open(folder, store, audit_key) as (accounts, admin):
        if revoke:
            accounts.revoke_token(admin, name)
        else:
            typer.echo(accounts.issue_token(admin, name))


@app.command()
def link(
    folder: Folder,
    name: Name,
    user: Annotated[str | None, typer.Argument(metavar="[USER_ID]", help="With none, the link is removed.")] = None,
    store: options.Store = None,
    audit_key: AuditKey = None,
) -> None:
    """Link an account to a DingTalk user."""
    from review.chat import account_links

    with _open(folder, store, audit_key) as (accounts, admin):
        account_links.link(accounts, admin, name, user and user.strip())


def cli_admin() -> "Actor":
    """Whoever can read the store and its key at the command line is an admin already."""
    from review.batch import os_user
    from review.casework.operations import Actor

    return Actor(f"cli:{os_user()}", frozenset({"admin"}))


@contextmanager
def _open(
    folder: Path, url: str | None, key: Path | None, create: bool = False
) -> Iterator[tuple["Accounts", "Actor"]]:
    from review.casework.accounts import Accounts
    from review.errors import Refused
    from review.publishing.output_files import prepare
    from review.store.audit import AuditLog, SigningKey
    from review.store.database import Store

    if create:
        prepare(folder, "DIR")
    with Store.open(store_url(folder, url), create) as store:
        try:
            yield Accounts(AuditLog(store, SigningKey.of(store, key))), cli_admin()
        except Refused as refusal:
            raise UsageError(options.printable(refusal.say(language.current()))) from refusal


def _listed(names: Iterable[str]) -> str:
    return ", ".join(map(translated, names))


def _role_names(roles: list[str]) -> list[str]:
    return re.findall(r"\w+", " ".join(roles).lower())


def _password() -> str:
    if sys.stdin.isatty():
        while True:  # Typer's own confirmation speaks only English
            first = typer.prompt(translated("Password"), hide_input=True, err=True)
            if first == typer.prompt(translated("Repeat for confirmation"), hide_input=True, err=True):
                return str(first)
            terminal.complain("the two passwords differ")
    from agents.document_parser.formats.csv_text import decoded

    return next(iter((decoded(sys.stdin.buffer.read()) or "").splitlines()), "")
