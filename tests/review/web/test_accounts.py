"""Accounts, sessions, and access to the workbench."""

from dataclasses import replace

import pytest
from fastapi.testclient import TestClient
from typer.testing import CliRunner

from policy_kb.errors import UsageError
from review.casework.accounts import IDLE_SECONDS, SESSION_SECONDS, THROTTLE_SECONDS, Accounts
from review.cli import app
from review.errors import Refused
from review.store.audit import AuditLog, SigningKey, verify
from review.store.database import Store
from review.web.app import create_app
from review.web.listen import ListenAddress
from tests.review.web.fixtures import PASSWORD, ROOT
from tests.servers import new_database


class Clock:
    now = 1_800_000_000

    def __call__(self):
        return self.now


@pytest.fixture(params=["sqlite", "postgresql"])
def accounts(request, tmp_path):
    served = request.param == "postgresql" and new_database(request.getfixturevalue("postgres"))
    with Store.open(served or f"sqlite:///{tmp_path}/a.db", create=True) as store:
        accounts = Accounts(AuditLog(store, SigningKey.of(store, tmp_path / "key")), Clock())
        accounts.add(ROOT, "Ann", ["reviewer"], PASSWORD)
        yield accounts
        assert verify(store, accounts.log.key).fault is None


def refusal(call, *arguments):
    with pytest.raises(Refused) as refused:
        call(*arguments)
    assert refused.value.say("zh") != refused.value.say("en")
    return refused.value.key


def test_a_name_is_one_person_however_it_is_typed(accounts):
    wrong = {"ANN": "account_taken", "ａｎｎ": "account_taken", "batch:x": "account_name", "a：b": "account_name"}
    assert {name: refusal(accounts.add, ROOT, name, ["admin"], PASSWORD) for name in wrong} == wrong
    assert refusal(accounts.add, ROOT, "ben", ["boss"], PASSWORD) == "roles"
    assert refusal(accounts.add, ROOT, "ben", ["admin"], "short") == "weak_password"
    assert refusal(accounts.log_in, "an\0n", PASSWORD, "a") == "wrong_password"
    assert accounts.of_session(accounts.log_in(" ＡＮＮ ", PASSWORD.replace("c", "ｃ"), "a")).name == "Ann"
    assert accounts.by_name("ann").roles == {"reviewer"}


def test_sessions_and_tokens_end(accounts):
    idle, busy = (accounts.log_in("ann", PASSWORD, "a") for _ in range(2))
    for _ in range(SESSION_SECONDS // (IDLE_SECONDS - 1)):
        accounts.clock.now += IDLE_SECONDS - 1
        assert accounts.of_session(busy)
    assert accounts.of_session(idle) is None
    accounts.clock.now += IDLE_SECONDS - 1
    assert accounts.of_session(busy) is None
    session, token = accounts.log_in("ann", PASSWORD, "a"), accounts.issue_token(ROOT, "ann")
    accounts.set_password(ROOT, "ann", PASSWORD + "!")
    assert (accounts.of_session(session), accounts.of_token(token).name) == (None, "Ann")
    session = accounts.log_in("ann", PASSWORD + "!", "a")
    accounts.set_disabled(ROOT, "ann", True)
    assert (accounts.by_name("ann"), refusal(accounts.log_in, "ann", PASSWORD + "!", "a")) == (None, "wrong_password")
    accounts.set_disabled(ROOT, "ann", False)
    assert (accounts.of_session(session), accounts.of_token(token)) == (None, None)


def test_guessing_is_throttled_whether_or_not_the_name_exists(accounts):
    for name in ("ann", "nobody"):
        assert [refusal(accounts.log_in, name, "x", "a") for _ in range(6)] == [*["wrong_password"] * 5, "throttled"]
    assert refusal(accounts.log_in, "ann", PASSWORD, "a") == "throttled"
    assert accounts.log_in("ann", PASSWORD, "another desk")
    assert [refusal(accounts.log_in, "ann", "x", f"desk {n}") for n in range(16)][-2:] == [
        "wrong_password",
        "throttled",
    ]
    accounts.clock.now += THROTTLE_SECONDS
    assert accounts.log_in("ann", PASSWORD, "a")


def test_the_command_manages_accounts_and_keeps_no_secret(tmp_path):
    def command(name, *arguments, typed=None):
        return CliRunner().invoke(app, ["accounts", name, str(tmp_path / "new"), *arguments], typed)

    assert command("add", "王芳", "reviewer，admin", typed=f"\ufeff{PASSWORD}\r\n").exit_code == 0
    token = command("token", "王芳").stdout.strip()
    assert isinstance(command("password", "李", typed=PASSWORD).exception, UsageError)
    command("roles", "王芳", "approver")
    assert command("list").stdout == "王芳\tapprover\ttoken\n"
    with Store.open(f"sqlite:///{tmp_path}/new/review.db") as store:
        accounts = Accounts(AuditLog(store, SigningKey.of(store, None)))
        session = accounts.log_in("王芳", PASSWORD, "a")
        assert accounts.of_token(token).name == "王芳"
    assert not any(secret.encode() in store.file.read_bytes() for secret in (PASSWORD, token, session))
    command("disable", "王芳")
    assert command("list").stdout == "王芳\tapprover\tdisabled\n"


def test_the_log_in_page_keeps_the_name_and_stays_on_this_site(workbench):
    client, form = workbench.stranger(), {"name": "analyst", "password": PASSWORD}
    assert client.get("/uploads").headers["location"] == "/login?next=%2Fuploads"
    answers = [client.post("/login", data={"name": '"><x', "password": "x"}) for _ in range(6)]
    assert [answer.status_code for answer in answers] == [*[403] * 5, 429]
    assert 'value="&#34;&gt;&lt;x"' in answers[0].text
    assert workbench.logged("login_failed")[-1].detail["account"] is None
    before = client.cookies["session"]
    answer = client.post("/login", data=form | {"next": "//elsewhere.invalid"})
    assert (answer.headers["location"], workbench.logged("logged_in")[-1].actor) == ("/", "analyst")
    assert client.cookies["session"] != before
    assert "HttpOnly" in answer.headers["set-cookie"]


def test_an_admin_manages_accounts_and_a_new_password_ends_other_sessions(workbench):
    admin, form = workbench.member("admin"), {"step": "add", "name": "cho", "roles": ["approver"]}
    assert 'value="cho"' in admin.post("/accounts", data=form | {"password": "x"}).text
    assert admin.post("/accounts", data=form | {"password": PASSWORD}).status_code == 303
    assert admin.post("/accounts", data={"step": "disable", "name": "Admin"}).status_code == 409
    assert "prv_" in admin.post("/accounts", data={"step": "token", "name": "cho"}).text
    assert (workbench.logged("account_added")[-1].actor, "prv_" in admin.get("/accounts").text) == ("admin", False)
    here, there = workbench.member("cho"), workbench.member("cho")
    here.post("/password", data={"old": PASSWORD, "new": PASSWORD * 2, "again": PASSWORD * 2})
    assert (here.get("/").status_code, there.get("/").status_code) == (200, 303)


def test_only_its_own_names_are_answered_and_tls_makes_cookies_secure(workbench):
    assert workbench.stranger().get("/login", headers={"Host": "review.invalid"}).status_code == 400
    site = ListenAddress(public_url="https://review.invalid")
    answer = TestClient(create_app(workbench.operations, site), "http://review.invalid").get("/login")
    assert answer.headers["set-cookie"].startswith("__Host-session=")
    assert "Secure" in answer.headers["set-cookie"]
    assert "strict-transport-security" in answer.headers
    with site.listening() as taken, pytest.raises(UsageError, match="cannot listen"):
        replace(site, port=taken.getsockname()[1]).listening()
