"""The workbench as an office runs it: behind a TLS proxy, on PostgreSQL, and with a PostgreSQL registry."""

import ssl
import time
from dataclasses import replace

import httpx
import pytest
import sqlalchemy as sa
from playwright.sync_api import expect

from agents.data_validator.database import Database
from agents.data_validator.snapshot import take
from agents.orchestrator.weight_matrix import DEFAULT
from review.casework.operations import Actor
from review.replay import differences
from review.store.audit import verify
from review.store.live_weights import weights_history
from review.tuning.proposals import Proposals
from review.web.app import create_app
from review.web.listen import ListenAddress
from samples.files import zipped
from tests.helpers import AS_OF, MAN, MILL, WOMAN, certificate
from tests.review.fixtures import BEN, Office, jobless
from tests.review.web.browser import browser_at, browsing, needs_chromium, served
from tests.review.web.fixtures import PASSWORD, ROOT, open_workbench, with_token
from tests.servers import free_port, new_database, tls_proxy

pytestmark = pytest.mark.servers


def uploaded(program, name, content):
    progress = program.post("/api/v1/uploads", files={"files": (name, content)}).raise_for_status().json()
    while not progress["done"]:
        time.sleep(0.05)
        progress = program.get(f"/api/v1/uploads/{progress['id']}").json()
    return progress["items"][0]


@needs_chromium
def test_the_workbench_behind_a_tls_proxy(office, tmp_path):
    office.put("sound", jobless()).run()
    port = free_port()
    public = f"https://127.0.0.1:{port}/"
    with (
        open_workbench(office) as workbench,
        served(create_app(workbench.operations, ListenAddress(public_url=public))) as inner,
        tls_proxy(port, inner, tmp_path) as certificate_file,
    ):
        with browser_at(public, ignore_https_errors=True) as logged_in:
            page = logged_in("reviewer")
            [cookie] = page.context.cookies()
            assert (cookie["name"], cookie["secure"], cookie["httpOnly"]) == ("__Host-session", True, True)
            page.wait_for_load_state()
            page.keyboard.press("n")
            page.wait_for_url(public + workbench.path("sound")[1:])
            page.keyboard.press("s")
            with page.expect_response(lambda answer: "preview" not in (answer.request.post_data or "preview")):
                page.locator("dialog[open] button.primary").click()
        assert workbench.case("sound").stage == "signed_off"

        # Another desk, which trusts only this certificate, and claims to be at an address that it is not.
        desk = httpx.HTTPTransport(ssl.create_default_context(cafile=certificate_file), local_address="127.0.0.2")
        with httpx.Client(base_url=public, transport=desk, headers={"X-Forwarded-For": "127.0.0.9"}) as client:
            answer = with_token(client, "/login").post("/login", data={"name": "approver", "password": PASSWORD})
            assert (answer.headers["location"], "strict-transport-security" in answer.headers) == ("/", True)
            assert workbench.logged("logged_in")[-1].detail["address"] == "127.0.0.2"
            assert client.get("/", headers={"Host": "review.invalid"}).status_code == 400
            client.headers["Authorization"] = f"Bearer {workbench.accounts.issue_token(ROOT, 'reviewer')}"
            large = zipped({"form.txt": jobless(WOMAN)["form"].encode()}).rjust(2_000_000, b"\0")
            assert uploaded(client, "sent.zip", large)["submission"] == workbench.case("sent").id


@needs_chromium
def test_the_workbench_on_postgresql(tmp_path, postgres, inline):
    office = Office(tmp_path, new_database(postgres))
    dated = jobless(MAN)["form"] + "\n收件日期：2026-10-14"
    office.put("sound", jobless(form=dated)).run()
    with open_workbench(office) as workbench, browsing(workbench) as logged_in:
        reviewer, approver, program = *map(workbench.member, ("reviewer", "approver")), workbench.program("reviewer")

        def listed(**query):
            return [line["name"] for line in program.get("/api/v1/submissions", params=query).json()["lines"]]

        sent = uploaded(program, "short.zip", zipped({"form.txt": jobless(WOMAN)["form"].encode()}))
        assert sent["outcome"] == "supplement"
        assert listed() == listed(sort="deadline")[::-1] == listed(q=MILL.name) == ["short", "sound"]
        assert listed(q=f"{MAN.id_number[:6]} {MAN.id_number[6:14]}-{MAN.id_number[14:]}") == ["sound"]
        assert listed(q=MAN.id_number[:12]) == listed(q="%") == listed(q="a\0b") == []

        workbench.act(reviewer, "sound", action="sign_off").raise_for_status()
        workbench.act(approver, "sound", action="send_back", reason="请再\0核对").raise_for_status()
        page = logged_in("reviewer")
        expect(page.locator(".sent-back")).to_have_text("approver 退回 请再 核对")
        page.locator(".lines a").first.click()
        expect(page.locator("main")).to_contain_text(MAN.name)
        workbench.act(reviewer, "sound", action="sign_off").raise_for_status()
        workbench.act(approver, "sound", action="approve").raise_for_status()
        assert listed(stage="approved") == ["sound"]
        assert MAN.name in approver.get(f"{workbench.path('sound')}/reports/report.md").text
        for path in ("/stats", "/tuning", f"{workbench.path('short')}?lang=en&unmasked=1"):
            assert approver.get(path).status_code == 200, path
        assert verify(workbench.operations.store, workbench.operations.log.key).fault is None


def test_a_sign_off_outlasts_a_recheck_under_a_new_matrix_unless_a_finding_changes(tmp_path, postgres, inline, pack):
    office, registry = Office(tmp_path, new_database(postgres)), new_database(postgres)
    take(Database(office.settings.registry, "", 10), registry, pack.queries.values(), AS_OF)
    office.settings = replace(office.settings, registry=registry)
    office.put("plain", jobless(MAN))
    office.put("weighed", jobless(WOMAN, proof=certificate(WOMAN, 8, "2024-01-08", "失业保险")))
    assert office.run() == {"plain": "pass", "weighed": "pass"}
    with open_workbench(office) as workbench:
        operations, reviewer = workbench.operations, workbench.member("reviewer")

        def rechecked(name):
            workbench.act(reviewer, name, action="recheck").raise_for_status()
            review = operations.review(case := workbench.case(name))
            assert differences(operations.runner, case.latest) == []
            return case.stage, review.outcome, review.weights.name

        for name in ("plain", "weighed"):
            workbench.act(reviewer, name, action="sign_off").raise_for_status()
        proposals, cautious = Proposals(operations.log, pack), DEFAULT.read_bytes().replace(b": 0.08", b": 0.9")
        analyst, version = Actor("dee", frozenset({"analyst"})), weights_history(operations.store).version
        proposals.approve(BEN, proposals.propose(analyst, version, cautious, "稳妥").number)
        assert rechecked("plain") == ("signed_off", "pass", "matrix-1.yaml")
        assert rechecked("weighed") == ("open", "manual", "matrix-1.yaml")

        with sa.create_engine(registry, poolclass=sa.NullPool).begin() as link:
            link.exec_driver_sql("UPDATE employment SET end_reason = '本人辞职'")
        assert rechecked("plain") == ("open", "manual", "matrix-1.yaml")
