"""Computes each revision again from the record alone, and says how the result differs from what was recorded."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from policy_kb.errors import UsageError
from review.pipeline.runner import ReviewRunner
from review.publishing.output_files import REVIEW_JSON
from review.store.case_history import CaseHistory, Revision
from review.store.code_hash import release_hash
from review.store.database import Damaged, sha256

# These keys describe one computation or the previous revision, and are not compared.
_INCIDENTAL = ("trace_id", "trace", "revision", "changes")


def differences(runner: ReviewRunner, revision: Revision) -> list[str]:
    try:
        inputs, recorded = revision.read_inputs(runner.store), json.loads(runner.store.get(revision.review))
        for file in inputs.files:
            runner.store.get(file.sha256)
        again = json.loads(runner.review(inputs)[1].to_json())
    except (Damaged, UsageError) as error:
        return [str(error)]
    found = [
        *_diff("the log's outcome", revision.outcome, again["outcome"]),
        *(line for key in recorded if key not in _INCIDENTAL for line in _diff(key, recorded[key], again.get(key))),
    ]
    return found + ["it was made by another release"] * bool(found and inputs.code != release_hash())


def has_unknown_copy(folder: Path, case: CaseHistory) -> bool:
    """Whether the review.json in the output folder is none of the submission's revisions."""
    path = folder / case.name / REVIEW_JSON
    return path.is_file() and sha256(path.read_bytes()) not in (revision.review for revision in case.revisions)


def _diff(where: str, recorded: Any, again: Any) -> Iterator[str]:
    """A key that a later release adds is no difference."""
    if isinstance(recorded, dict) and isinstance(again, dict):
        for key in recorded:
            yield from _diff(f"{where}.{key}", recorded[key], again.get(key))
    elif isinstance(recorded, list) and isinstance(again, list) and len(recorded) == len(again):
        for n, (one, other) in enumerate(zip(recorded, again, strict=True)):
            yield from _diff(f"{where}[{one.get('check', n) if isinstance(one, dict) else n}]", one, other)
    elif recorded != again:
        yield f"{where}: was {_short_json(recorded)}, is {_short_json(again)}"


def _short_json(value: Any) -> str:
    written = json.dumps(value, ensure_ascii=False)
    return written if len(written) <= 120 else written[:119] + "…"
