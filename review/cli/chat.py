"""The commands `dingtalk` and `chat`, which start the bot."""

import os
import re
import sys
import uuid
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from policy_kb.errors import UsageError
from review.cli import options, serve
from review.cli.options import setting
from review.cli.settings_options import SettingsFor, with_settings
from review.cli.terminal import warn

if TYPE_CHECKING:
    from review.casework.operations import Operations
    from review.chat.bot import Bot
    from review.chat.tools import AccessControl

SECRET_VARIABLE = "POLICY_REVIEW_DINGTALK_CLIENT_SECRET"


@with_settings()
def dingtalk(
    folder: options.Folder,
    settings: SettingsFor,
    dingtalk_client_id: Annotated[
        str, setting("dingtalk-client-id", "ID", f"The app's Client ID. Its secret goes in {SECRET_VARIABLE}.")
    ],
    dingtalk_groups: Annotated[str, setting("dingtalk-groups", "LIST", "The IDs of the groups that it serves.")] = "",
    dingtalk_rate: Annotated[int, setting("dingtalk-rate", "N", "The most messages a minute.", min=1)] = 20,
    public_url: serve.PublicUrl = None,
) -> None:
    """Answer in DingTalk, through Stream mode, until it is interrupted."""
    from review.application import open_operations
    from review.casework.accounts import Accounts
    from review.chat.account_links import linked_account
    from review.chat.tool_types import words
    from review.chat.tools import AccessControl

    try:
        from review.chat.dingtalk import DingTalk
    except ModuleNotFoundError as error:
        raise UsageError("dingtalk: not installed; install policy-review with the extra 'dingtalk'") from error
    if not (secret := os.environ.get(SECRET_VARIABLE, "").strip()):
        raise UsageError(f"put the app's Client Secret in {SECRET_VARIABLE}")
    with open_operations(settings(folder)) as operations:
        accounts, workbench = Accounts(operations.log), _workbench_url(public_url)
        groups = re.findall(r"[^,，;\s]+", dingtalk_groups)
        access = AccessControl(lambda sender: linked_account(accounts, sender), groups)
        transport = DingTalk(dingtalk_client_id.strip(), secret, words(operations.settings.language))
        bot = _bot(operations, "dingtalk", access, transport.fetch, workbench)
        typer.echo(f"Answering direct chats and {len(access.groups)} group(s) (Ctrl-C stops it).")
        with suppress(KeyboardInterrupt):
            transport.serve(bot, dingtalk_rate)


@with_settings()
def chat(
    folder: options.Folder,
    settings: SettingsFor,
    account: Annotated[
        str | None, typer.Option("--as", metavar="NAME", help="The account. Default: only reading.")
    ] = None,
    public_url: serve.PublicUrl = None,
) -> None:
    """Talk to the bot in the terminal, a message a line. `/send FILE.zip` sends a file."""
    from review.application import open_operations
    from review.casework.accounts import Accounts
    from review.chat.messages import Address, Attachment, ChatMessage
    from review.chat.outbox import Outbox
    from review.chat.tools import AccessControl
    from review.cli.accounts import cli_admin

    with open_operations(settings(folder)) as operations:
        accounts, here = Accounts(operations.log), cli_admin()
        if account and not accounts.by_name(account):
            raise UsageError(f"--as: no account '{options.printable(account)}' is enabled")
        read_only = replace(here, roles=frozenset({"analyst"}))
        access = AccessControl(
            lambda name: read_only if name == here.name else accounts.by_name(name, terminal=here.name), ()
        )
        address = Address(conversation="terminal", group=False, sender=account or here.name)
        bot = _bot(operations, f"terminal {address.sender}", access, _read_file, _workbench_url(public_url))
        outbox = Outbox(bot.chat_state, lambda _, answer: typer.echo(answer.text + "\n"), None)
        bot.resume()
        sys.stdin.reconfigure(errors="replace")  # type: ignore[union-attr]
        with suppress(EOFError, KeyboardInterrupt):
            while True:
                for step in (bot.answer, outbox.flush, bot.work, outbox.flush):
                    step()
                line = input("> " if sys.stdin.isatty() else "").strip()
                path = Path(line[6:].strip(" '\"")).expanduser().absolute() if line.startswith("/send ") else None
                sent = Attachment(name=path.name, code=str(path)) if path else None
                if line:
                    bot.receive(ChatMessage(id=uuid.uuid4().hex, address=address, text=line, attachment=sent))


def _bot(
    operations: "Operations", channel: str, access: "AccessControl", fetch: Callable[[str], bytes], workbench: str
) -> "Bot":
    from review.chat.bot import Bot
    from review.chat.slot_filling import Interpreter
    from review.chat.state import ChatState
    from review.chat.tasks import ChatTasks

    if operations.warning:
        warn(operations.warning)
    tasks = ChatTasks(operations, ChatState(operations.store, channel), access, fetch, workbench)
    return Bot(Interpreter(operations), tasks)


def _workbench_url(public_url: str | None) -> str:
    if public_url and not re.fullmatch(r"https?://[\w.:\[\]-]+/?", public_url):
        raise UsageError("--public-url: write it as https://NAME")
    return (public_url or f"http://{serve.LOOPBACK}:{serve.PORT}").rstrip("/")


def _read_file(path: str) -> bytes:
    from agents.document_parser.limits import LIMITS
    from review.errors import Refused

    try:
        if Path(path).stat().st_size > LIMITS["file_megabytes"] * 1e6:
            raise Refused("invalid", "file_too_large", megabytes=LIMITS["file_megabytes"])
        return Path(path).read_bytes()
    except OSError as error:
        raise Refused("conflict", "not_fetched") from error
