"""From a slider to a live matrix, and back."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from agents.document_parser.formats.named_file import File
from agents.orchestrator.weight_matrix import DEFAULT
from review.casework.actions import Approve, Recheck, SignOff, Withdraw
from review.store.audit import verify
from review.store.live_weights import weights_history
from tests.helpers import MAN, WOMAN, certificate, record
from tests.review.fixtures import ANN, BEN, Office, do, jobless
from tests.review.web.fixtures import JSON, PASSWORD, ROOT, open_workbench
from tests.servers import new_database

SHIPPED = DEFAULT.read_text(encoding="utf-8")
CAUTIOUS = {"file": SHIPPED, "knob.margin": "0.9", "knob.threshold": "0.6", "reason": "<i>稳妥</i>", "version": 0}
on_both_stores = pytest.mark.parametrize(
    "office", ["sqlite", pytest.param("postgresql", marks=pytest.mark.servers)], indirect=True
)


@pytest.fixture
def office(request, tmp_path):
    store = new_database(request.getfixturevalue("postgres")) if getattr(request, "param", "") == "postgresql" else None
    office = Office(tmp_path, store)
    for name, person in (("open", MAN), ("closed", WOMAN)):
        office.put(name, jobless(person, proof=certificate(person, 8, "2024-01-08", "失业保险")))
    assert office.run() == {"open": "pass", "closed": "pass"}
    return office


def go_live(workbench, analyst, approver, **settings):
    version = weights_history(workbench.operations.store).version
    path = analyst.post("/tuning/proposals", data=CAUTIOUS | {"version": version} | settings).json()["next"]
    assert approver.post(path, data={"step": "approve"}).status_code == 303
    return path


@on_both_stores
def test_a_matrix_goes_live_on_a_second_persons_word_and_comes_back(office):
    with open_workbench(office) as workbench:
        operations, analyst, approver = workbench.operations, workbench.member("analyst"), workbench.member("approver")

        def rechecked():
            review = do(operations, ANN, "open", Recheck())
            return review.outcome, review.weights.name

        do(operations, ANN, "closed", SignOff())
        do(operations, BEN, "closed", Approve())
        assert 'name="knob.standing.agency"' in analyst.get("/tuning").text
        preview = analyst.post("/tuning/preview?lang=en", data=CAUTIOUS).json()["html"]
        assert "1 of 1 outcomes would flip" in preview
        assert "never rescored: 1" in preview

        [path] = {analyst.post("/tuning/proposals", data=CAUTIOUS).json()["next"] for _ in range(2)}
        assert approver.get(f"{path}/file").text == SHIPPED.replace("margin: 0.08", "margin: 0.9")
        assert "&lt;i&gt;稳妥" in approver.get(path).text
        assert rechecked() == ("pass", "default.yaml")
        assert [approver.post(path, data={"step": "approve"}).status_code for _ in range(2)] == [303, 303]
        assert rechecked() == ("manual", "matrix-1.yaml")
        parts = [File(name, text.encode()) for name, text in jobless().items() if isinstance(text, str)]
        assert operations.review(operations.submit(ANN, "sent", parts).case).weights.name == "matrix-1.yaml"

    for given, used in ((DEFAULT, "default.yaml"), (None, "matrix-1.yaml")):
        office.run(weights=given)
        assert [record(office.out / name)["weights"]["name"] for name in ("open", "closed")] == [used, "default.yaml"]

    with office.operations() as operations:
        workbench.app.state.operations = operations
        back = {"version": weights_history(operations.store).version, "reason": "太多转人工"}
        assert "default.yaml" in approver.get("/tuning").text
        assert [approver.post("/tuning/rollback", data=back).status_code for _ in range(2)] == [303, 303]
        assert rechecked()[1] == "default.yaml"
        assert verify(operations.store, operations.log.key).fault is None


def test_nobody_approves_their_own_and_nothing_stale_goes_live(office):
    with open_workbench(office) as workbench:
        workbench.accounts.add(ROOT, "both", ["analyst", "approver"], PASSWORD)
        both, analyst, approver = map(workbench.member, ("both", "analyst", "approver"))

        def propose(client, **more):
            answer = client.post("/tuning/proposals", data=CAUTIOUS | more, headers=JSON).json()
            return answer.get("error") or answer["next"]

        def decide(client, path, step):
            return client.post(path, data={"step": step}).status_code

        assert propose(both, **{"knob.margin": "0.08"}) == "same_weights"
        assert [propose(both, **{"knob.margin": typed}) for typed in ("9", "nan", "")] == ["bad_weights"] * 2 + [
            "no_number"
        ]
        first, second, third = propose(both), propose(analyst), propose(analyst, **{"knob.margin": "0.5"})
        assert [
            decide(both, first, "approve"),
            decide(analyst, first, "approve"),
            decide(analyst, first, "decline"),
        ] == [403] * 3
        assert [decide(analyst, third, "decline"), decide(approver, third, "approve")] == [303, 409]
        assert [decide(approver, first, "approve"), decide(approver, second, "approve")] == [303, 409]
        assert propose(analyst, **{"knob.margin": "0.3"}) == "stale_weights"

        store = workbench.operations.store
        assert (
            decide(
                approver, propose(analyst, version=weights_history(store).version, **{"knob.margin": "0.3"}), "approve"
            )
            == 303
        )
        approver.post("/tuning/rollback", data={"version": weights_history(store).version, "reason": "r"})
        assert [p.status for p in weights_history(store).proposals] == ["live", "outdated", "withdrawn", "rolled_back"]

        refused = analyst.post("/tuning?lang=en", data={"file": SHIPPED.replace("margin:", "margn:")})
        assert (refused.status_code, "did you mean" in refused.text, "margn: 0.08" in refused.text) == (422, True, True)
        assert "100.0%" in analyst.get("/stats").text


@on_both_stores
def test_a_step_sent_twice_at_once_is_taken_once_and_another_persons_is_refused(office):
    with open_workbench(office) as workbench, ThreadPoolExecutor(2) as pool:
        workbench.accounts.add(ROOT, "other", ["approver"], PASSWORD)
        analyst, approver, other = map(workbench.member, ("analyst", "approver", "other"))
        store = workbench.operations.store

        def twice(path, **data):
            return list(pool.map(lambda _: approver.post(path, data=data).status_code, range(2)))

        go_live(workbench, analyst, approver)
        second = CAUTIOUS | {"knob.margin": "0.5", "version": weights_history(store).version}
        path = analyst.post("/tuning/proposals", data=second).json()["next"]
        assert twice(path, step="approve") == [303, 303]
        assert other.post(path, data={"step": "approve"}).status_code == 409
        back = {"version": weights_history(store).version, "reason": "r"}
        assert twice("/tuning/rollback", **back) == [303, 303]
        assert other.post("/tuning/rollback", data=back).status_code == 409
        assert approver.post(path, data={"step": "approve"}).status_code == 409
        assert [p.status for p in weights_history(store).proposals] == ["live", "rolled_back"]
        assert [len(workbench.logged(f"weights_{step}")) for step in ("approved", "rolled_back")] == [2, 1]


@on_both_stores
def test_flips_are_counted_against_the_live_matrix_and_an_old_proposal_keeps_its_own(office):
    with open_workbench(office) as workbench:
        analyst, approver = workbench.member("analyst"), workbench.member("approver")

        def preview(**settings):
            return analyst.post("/tuning/preview?lang=en", data=CAUTIOUS | settings).json()["html"]

        path = go_live(workbench, analyst, approver)
        slight = preview(**{"knob.scores.snapshot": "0.4"})
        assert "0 of 2 outcomes would flip" in slight
        assert "Last reviewed with an older matrix: 2" in slight
        assert "itself flips 2 of them" in slight
        assert "2 of 2 outcomes would flip" in preview(**{"knob.margin": "0.08"})

        then = approver.get(path, params={"lang": "en"}).text.partition('class="moment"')[2]
        assert ("2 of 2 outcomes would flip" in then, "0.08 → <b>0.9</b>" in then) == (True, True)
        do(workbench.operations, ANN, "open", Recheck())
        do(workbench.operations, ANN, "closed", Withdraw(reason="传错了"))
        assert "older matrix" not in preview()
        go_live(workbench, analyst, approver, **{"knob.margin": "0.01"})
        assert approver.get(path, params={"lang": "en"}).text.partition('class="moment"')[2] == then
