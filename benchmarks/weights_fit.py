"""Does `weights fit` keep its promise? From a bad matrix it fits on half of some generated conflicts, and is scored
on the other half. With DIR, the store and the first split's labels are left there."""

import argparse
import random
import tempfile
import time
from pathlib import Path
from statistics import median

from agents.orchestrator.weight_matrix import WeightFile
from review.tuning.compare import compare
from review.tuning.dataset import tuning_cases
from review.tuning.fit import fit, proposal_file
from tests.review.tuning.builders import generated

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("folder", metavar="DIR", type=Path, nargs="?")
parser.add_argument("--conflicts", type=int, default=600)
parser.add_argument("--splits", type=int, default=5)
parser.add_argument("--tolerate", type=float, nargs="+", default=[0.05, 0.1])
asked = parser.parse_args()


def told(tally):
    errors = f"{tally.wrong_passes} passes, {tally.wrong_refusals} refusals"
    return f"decides {tally.decided} of {tally.total}, {tally.wrong / max(tally.decided, 1):.1%} wrongly ({errors})"


with tempfile.TemporaryDirectory() as scratch:
    folder = asked.folder or Path(scratch)
    store, answers = generated(folder, asked.conflicts, seed=1)
    everyone = tuning_cases(store)
    start = everyone[0].weights
    for tolerance in asked.tolerate:
        scored = []
        for split in range(asked.splits):
            names = random.Random(split).sample(sorted(answers), len(answers))
            given, kept_back = ({name: answers[name] for name in names[n::2]} for n in range(2))
            if split == 0:
                rows = [("submission", "outcome"), *sorted(given.items())]
                (folder / "labels.csv").write_text("".join(f"{name},{outcome}\n" for name, outcome in rows))
            began = time.process_time()
            found = fit(everyone, given, start, tolerance)
            lead = f"tolerate {tolerance:.0%}, split {split}, {time.process_time() - began:.1f} CPU s:"
            if not found.chosen:
                print(lead, "declined.", found.declined)
                continue
            other_half = [submission for submission in everyone if submission.name in kept_back]
            scores = compare(other_half, WeightFile.of("proposed.yaml", proposal_file(start, found)), kept_back).labels
            scored.append(scores.after)
            print(lead, f"margin {found.chosen.margin}. On the other half")
            print(f"  the bad matrix {told(scores.before)}\n  the proposal   {told(scores.after)}")
        if scored:
            kept = sum(tally.wrong <= tolerance * tally.decided for tally in scored)
            automation = median(tally.decided / tally.total for tally in scored)
            print(
                f"tolerate {tolerance:.0%}: {kept} of {len(scored)} promises kept, median automation {automation:.0%}\n"
            )
    store.close()
