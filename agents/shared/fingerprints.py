"""Hashes that show two submissions to be the same claim, or to share a paper that only one can own."""

import hashlib
from collections.abc import Mapping

from agents.protocol.messages import Dossier, Fingerprint, Paper, ReviewContext


def claimant(facts: Mapping[str, object], context: ReviewContext) -> str | None:
    return next((str(facts[name]) for name in context.matter.claimant[:1] if facts[name] is not None), None)


def fingerprints(
    dossier: Dossier, facts: Mapping[str, object], files: list[str], context: ReviewContext
) -> list[Fingerprint]:
    """A submission that names no claimant, such as a blank template, has no fingerprints."""
    if (whose := claimant(facts, context)) is None:
        return []
    found = [Fingerprint("files", _digest(*sorted(set(files)))), *scans(dossier, context)]
    period = [facts[name] for name in context.matter.once_per or ()]
    if context.matter.once_per is not None and None not in period:
        # By the first base's name, so that a claim from before the office wrote its overlay is still found.
        found.append(Fingerprint("claim", _digest(context.pack.lineage[0], context.matter.matter, whose, *period)))
    return sorted(found)


def scans(dossier: Dossier, context: ReviewContext) -> dict[Fingerprint, Paper]:
    """Scans about one claimant (so no payroll), hashed by text and position, which saving again does not change."""
    return {
        Fingerprint("scan", _digest(paper.body.text, *(f"{edge:.2f}" for edge in paper.heading.at.bbox or ()))): paper
        for paper in dossier.papers
        if paper.scanned
        and paper.body
        and not context.pack.papers[paper.kind].columns
        and any(claim.value is not None for name, claim in paper.claims.items() if name in context.matter.claimant)
    }


def _digest(*parts: object) -> str:
    return hashlib.sha256("\n".join(map(str, parts)).encode()).hexdigest()
