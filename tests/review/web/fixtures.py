"""An invented office with its workbench open, and one account for each role."""

import re
from contextlib import contextmanager

from fastapi.testclient import TestClient

from review.casework.accounts import ROLES, Accounts
from review.casework.operations import Actor
from review.store.audit import log_entries
from review.web.app import create_app
from review.web.listen import ListenAddress

ROOT, PASSWORD = Actor("cli:test", frozenset(ROLES)), "correct horse 电池"
JSON = {"Accept": "application/json"}


class Workbench:
    def __init__(self, operations):
        self.operations, self.accounts = operations, Accounts(operations.log)
        self.app = create_app(operations, ListenAddress())
        for role in ROLES:
            self.accounts.add(ROOT, role, [role], PASSWORD)

    def stranger(self):
        client = TestClient(self.app, "http://localhost", follow_redirects=False)
        return with_token(client, "/login")

    def member(self, name):
        client = self.stranger()
        assert client.post("/login", data={"name": name, "password": PASSWORD}).status_code == 303
        return with_token(client, "/password")

    def program(self, name):
        bearer = {"Authorization": f"Bearer {self.accounts.issue_token(ROOT, name)}"}
        return TestClient(self.app, "http://localhost", headers=bearer, follow_redirects=False)

    def case(self, name):
        return self.operations.case(ROOT, name)

    def path(self, name):
        return f"/submissions/{self.case(name).id}"

    def act(self, client, name, **fields):
        return client.post(
            f"{self.path(name)}/actions", data={"version": self.case(name).version, **fields}, headers=JSON
        )

    def logged(self, action):
        with self.operations.store.engine.connect() as link:
            return [event for event in log_entries(link) if event.action == action]


def with_token(client, path):
    client.headers["X-CSRF-Token"] = re.search(r'name="csrf" content="(\w+)"', client.get(path).text)[1]
    return client


@contextmanager
def open_workbench(office):
    with office.operations() as operations:
        yield Workbench(operations)
