"""From a slider to a live matrix, and back."""

import pytest

from agents.document_parser.formats.named_file import File
from agents.orchestrator.weight_matrix import DEFAULT
from review.casework.actions import Approve, Recheck, SignOff
from review.store.audit import verify
from review.store.live_weights import weights_history
from tests.helpers import MAN, WOMAN, certificate, record
from tests.review.fixtures import ANN, BEN, Office, do, jobless
from tests.review.web.fixtures import JSON, PASSWORD, ROOT, open_workbench

SHIPPED = DEFAULT.read_text(encoding="utf-8")
CAUTIOUS = {"file": SHIPPED, "knob.margin": "0.9", "knob.threshold": "0.6", "reason": "<i>稳妥</i>", "version": 0}


@pytest.fixture
def office(tmp_path):
    office = Office(tmp_path)
    for name, person in (("open", MAN), ("closed", WOMAN)):
        office.put(name, jobless(person, proof=certificate(person, 8, "2024-01-08", "失业保险")))
    assert office.run() == {"open": "pass", "closed": "pass"}
    return office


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
        assert [approver.post(path, data={"step": "approve"}).status_code for _ in range(2)] == [303, 409]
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
        assert [approver.post("/tuning/rollback", data=back).status_code for _ in range(2)] == [303, 409]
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
        assert [p.status for p in weights_history(store).proposals] == ["live", "outdated", "declined", "rolled_back"]

        refused = analyst.post("/tuning", data={"file": SHIPPED.replace("margin:", "margn:")})
        assert (refused.status_code, "did you mean" in refused.text, "margn: 0.08" in refused.text) == (422, True, True)
        assert "100.0%" in analyst.get("/stats").text
