"""Which account a DingTalk user is."""

import re

import sqlalchemy as sa

from review.casework.accounts import Accounts
from review.casework.operations import Actor
from review.errors import Refused
from review.store.chat_tables import chat_links


def linked_account(accounts: Accounts, sender: str) -> Actor | None:
    rows = accounts.log.store.rows(sa.select(chat_links.c.account).filter_by(sender=sender))
    return accounts.by_name(rows[0].account) if rows else None


def link(accounts: Accounts, admin: Actor, name: str, sender: str | None) -> None:
    """One user per account, so that nobody can approve their own work. With no sender, it removes the link."""
    admin.must_be("admin")
    if (account := accounts.by_name(name)) is None:
        raise Refused("missing", "no_account", name=name)
    if sender is not None and not re.fullmatch(r"[!-~]{1,128}", sender):
        raise Refused("invalid", "sender_id")
    with accounts.log.writing() as tx:
        tx.conn.execute(chat_links.delete().filter_by(account=account.name))
        if holder := tx.conn.scalar(sa.select(chat_links.c.account).filter_by(sender=sender)):
            raise Refused("conflict", "sender_taken", name=holder)
        if sender:
            tx.conn.execute(chat_links.insert(), {"sender": sender, "account": account.name})
        tx.append(admin.name, "chat_linked", account=account.name, sender=sender)
