"""`weights compare` on a finished run, start-up included, and on the same reviews repeated under other names."""

import argparse
import shutil
import tempfile
from itertools import count, cycle, islice
from pathlib import Path

from agents.orchestrator.weight_matrix import DEFAULT
from benchmarks.timing import PRODUCT, cost
from review.pipeline.runner import ReviewRunner
from review.settings import store_url
from review.store.audit import AuditLog, SigningKey
from review.store.case_history import all_cases
from review.store.database import Store
from review.store.history_writer import HistoryWriter
from review.tuning.parameters import rewritten

EDITS = {
    "a nudge": {"standing.employer": 0.5, "margin": 0.1},
    "an edit that flips some": {"standing.agency": 0.7, "facts.paid_months.weights.freshness": 0},
    "a higher threshold": {"threshold": 0.95},
    "every conflict left open": {"margin": 1},
}
parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("folder", metavar="DIR", type=Path)
parser.add_argument("--sizes", type=int, nargs=2, default=[1_000, 10_000])
asked = parser.parse_args()

with tempfile.TemporaryDirectory() as scratch:
    folder = Path(scratch)
    for name in ("review.db", "audit.key"):
        shutil.copy(asked.folder / name, folder)

    def compared(edit):
        (folder / "edit.yaml").write_bytes(rewritten(DEFAULT.read_bytes(), EDITS[edit]))
        return cost(*PRODUCT, "weights", "compare", folder, folder / "edit.yaml", "--json")

    with Store.open(store_url(folder, None)) as store:
        writer, reviews = HistoryWriter(AuditLog(store, SigningKey.of(store, None))), []
        for case in all_cases(store):  # so that the record is this release's
            reviews.append(ReviewRunner(store).review(case.latest.read_inputs(store)))
            writer.revise(case, *reviews[-1], "benchmark", "changed")
        for edit in EDITS:
            print(f"{len(reviews)} reviews, {edit}: {compared(edit).seconds:.2f} s")

        copies, size, costs = zip(count(), cycle(reviews)), len(reviews), [compared("an edit that flips some")]
        for wanted in asked.sizes:
            for n, (inputs, review) in islice(copies, wanted - size):
                named = {"submission": f"copy-{n}"}
                writer.revise(
                    None, inputs.model_copy(update=named), review.model_copy(update=named), "benchmark", "submitted"
                )
            size = wanted
            costs.append(spent := compared("an edit that flips some"))
            print(f"{size:,} reviews, an edit that flips some: {spent.seconds:.1f} s, peak {spent.megabytes:.0f} MB")
    small, large = (
        (c.seconds - costs[0].seconds) / (n - len(reviews)) for n, c in zip(asked.sizes, costs[1:], strict=True)
    )
    print(f"each further review: {1000 * small:.1f} ms, then {1000 * large:.1f} ms; ratio {large / small:.2f}")
