"""The bot with no transport, a clock that a test moves, and invented staff."""

import itertools
import time

from review.casework.accounts import Accounts
from review.casework.operations import Actor
from review.chat.account_links import link, linked_account
from review.chat.bot import Bot
from review.chat.messages import Address, Attachment, ChatMessage
from review.chat.outbox import Outbox
from review.chat.slot_filling import Interpreter
from review.chat.state import ChatState
from review.chat.tasks import ChatTasks
from review.chat.tools import AccessControl
from review.store.account_tables import accounts as account_rows
from review.store.audit import AuditLog, SigningKey
from samples.registry import Person
from tests.helpers import MAN, WOMAN, certificate
from tests.review.fixtures import jobless

ADMIN = Actor("cli:test", frozenset({"admin"}))
STAFF = {"ann": "reviewer", "ben": "approver", "cho": "reviewer approver", "dee": "analyst"}
GROUP, WORKBENCH = "cid-office", "https://review.example"
UNREGISTERED = Person("江采薇", "1988-03-04", 662)


def with_staff(office):
    """A001 is held, A002 lacks a paper, and A003 fails a condition. A user's ID is their account's name in capitals."""
    office.put("A001", jobless(proof=certificate(MAN, 8, "2026-10-08", "失业保险")))
    office.put("A002", jobless(WOMAN, card=None)).put("A003", jobless(UNREGISTERED)).run()
    with office.store() as store:
        with store.engine.begin() as rows:  # with no password, which would take long to hash
            for name, roles in STAFF.items():
                rows.execute(
                    account_rows.insert().values(key=name, name=name, roles=roles, password="", disabled=False)
                )
        for name in STAFF:
            link(Accounts(AuditLog(store, SigningKey.of(store, office.settings.audit_key))), ADMIN, name, name.upper())
    return office


class ChatDriver:
    def __init__(self, operations):
        self.operations, self.accounts = operations, Accounts(operations.log)
        self.later, self.files, self.sent, self.ids = 0, {}, [], itertools.count(1)
        self.restart()

    def restart(self):
        chat_state = ChatState(self.operations.store, "test", lambda: time.time() + self.later)
        access = AccessControl(lambda sender: linked_account(self.accounts, sender), [GROUP])
        tasks = ChatTasks(self.operations, chat_state, access, self.files.__getitem__, WORKBENCH)
        self.bot, self.outbox = Bot(Interpreter(self.operations), tasks), Outbox(chat_state, self._send, None)
        self.bot.resume()

    def _send(self, address, answer):
        self.sent.append(answer)

    def message(self, text, by="ann", group=GROUP, file=None, id=None):
        address = Address(conversation=group or f"direct-{by}", group=bool(group), sender=by.upper())
        if file:
            self.files[text] = file
        attachment = Attachment(name=text, code=text) if file else None
        return ChatMessage(id=id or f"m{next(self.ids)}", address=address, text=text, attachment=attachment)

    def settle(self):
        """The answers that are sent until nothing is left to do."""
        before = len(self.sent)
        for step in (self.bot.answer, self.bot.work, self.outbox.flush):
            step()
        return self.sent[before:]

    def say(self, *arguments, **named):
        self.bot.receive(self.message(*arguments, **named))
        return self.settle()[-1]

    def click(self, card, by="ann", confirm=True):
        self.bot.click(f"m{next(self.ids)}", card.card, by.upper(), confirm)
        return self.settle()[-1]

    def case(self, name):
        return self.operations.case(ADMIN, name)

    def states(self):
        return [task.state for task in self.bot.chat_state.tasks()]
