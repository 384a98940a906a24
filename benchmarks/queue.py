"""The queue on 100,000 reviews against 100, and a reviewer's action, through the whole application less the socket.

One invented submission is reviewed for real. The others are copies of its review, filed as any review is.
One in 5,000 has a roster of 20,000 people.
"""

import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from fastapi.testclient import TestClient
from httpx import Response

from agents.document_parser.formats.named_file import File
from review.application import open_operations
from review.casework.accounts import ROLES, Accounts
from review.casework.operations import Actor, Operations
from review.cli.run import SAMPLES, SAMPLES_AS_OF
from review.settings import Settings
from review.store import worklist
from review.store.case_history import CaseHistory
from review.web.app import create_app
from review.web.listen import ListenAddress

ADMIN, PASSWORD = Actor("cli:benchmark", frozenset(ROLES)), "only a benchmark"
OUTCOMES = ("pass", "pass", "supplement", "manual", "reject")
MANY, ROSTER = 100_000, 20_000
PAGES = {
    "first page": "/",
    "last page": f"/?page={MANY}",
    "by deadline": "/?sort=deadline",
    "search": "/?stage=all&q=case-77",
    "search for an ID on a roster": "/?stage=all&q=990301 00005000 0007",
}


def milliseconds(request: Callable[[], Response], times: int = 15) -> float:
    """The median, after one to warm up."""
    taken = []
    for _ in range(times + 1):
        started = time.perf_counter()
        request().raise_for_status()
        taken.append(time.perf_counter() - started)
    return 1000 * statistics.median(taken[1:])


def copy(operations: Operations, real: CaseHistory, numbers: range) -> None:
    review, wording = operations.review(real), operations.setup.wording()
    with operations.log.writing() as tx:
        for n in numbers:
            name, outcome = f"case-{n}", OUTCOMES[n % len(OUTCOMES)]
            act = tx.append(ADMIN.name, "revised", name, **{**real.entries[0].detail, "outcome": outcome})
            people = range(ROSTER if n % 5_000 == 0 else 1)
            listed = {
                "person": [f"p{n}.{k}" for k in people],
                "id_number": [f"990301{n + k // 10_000:08}{k % 10_000:04}" for k in people],
            }
            other = review.model_copy(update={"outcome": outcome, "parties": review.parties | listed})
            worklist.put_row(tx.conn, CaseHistory(name, (act,)), other, wording)


def measure(operations: Operations) -> None:
    files = [File(path.name, path.read_bytes()) for path in sorted((SAMPLES / "inbox/6-wages-cell-note").iterdir())]
    real, accounts = operations.submit(ADMIN, "real", files).case, Accounts(operations.log)
    accounts.add(ADMIN, "ann", ["reviewer"], PASSWORD)
    session, token = accounts.log_in("ann", PASSWORD, ""), accounts.issue_token(ADMIN, "ann")
    client = TestClient(create_app(operations, ListenAddress()), "http://localhost", cookies={"session": session})
    timed = []
    for numbers in (range(1, 100), range(100, MANY)):
        copy(operations, real, numbers)
        timed.append({name: milliseconds(lambda path=path: client.get(path)) for name, path in PAGES.items()})
    for name in PAGES:
        few, many = (times[name] for times in timed)
        print(f"queue, {name}: {many:.0f} ms on {MANY:,} reviews, {few:.0f} ms on 100; ratio {many / few:.1f}")

    def override() -> Response:
        action = {"action": "override", "check": "review.mark", "result": "pass", "reason": "seen"}
        decision = {"version": operations.case(ADMIN, real.id).version, "action": action}
        bearer = {"Authorization": f"Bearer {token}"}
        return client.post(f"/api/v1/submissions/{real.id}/actions", json=decision, headers=bearer)

    print(f"an override, to its new revision: {milliseconds(override):.0f} ms")
    for lang in ("zh", "en"):
        taken = milliseconds(lambda lang=lang: client.get(f"/submissions/{real.id}?lang={lang}"))
        print(f"the review page, {lang}: {taken:.0f} ms")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        settings = Settings(Path(folder), SAMPLES_AS_OF, f"sqlite:///{SAMPLES / 'registry.sqlite'}")
        with open_operations(settings, create=True) as opened:
            measure(opened)
