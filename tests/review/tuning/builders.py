"""Invented benefit claims whose sources disagree, with answers that are known by construction.

The chance that a source is wrong comes from a story about it, and not from any matrix: counts go stale, employers
misfile, applicants flatter themselves. Some claims are so close that no matrix can be right about them.
"""

import random
from dataclasses import dataclass
from datetime import timedelta

from agents.orchestrator.weight_matrix import DEFAULT
from policy_kb.values.month import Month
from review.pipeline.resources import Resources, registry_of
from review.pipeline.runner import ReviewRunner
from review.settings import Settings
from review.store import parse_cache
from review.store.audit import AuditLog, SigningKey
from review.store.database import Store
from review.store.history_writer import HistoryWriter
from review.store.inputs import FileWithReading, Inputs
from review.tuning.parameters import rewritten
from samples.registry import Person, Registry
from tests.helpers import AS_OF, MILL, certificate, id_card, scan

REASONS = {True: "合同期满", False: "个人原因辞职"}
# It trusts the interested most, takes no notice of age, and lets the least lead decide.
BAD = rewritten(
    DEFAULT.read_bytes(),
    {
        "margin": 0.01,
        "standing.agency": 0.2,
        "standing.registry": 0.3,
        "standing.employer": 0.9,
        "standing.applicant": 1.0,
        "facts.paid_months.weights.authority": 0.9,
        "facts.paid_months.weights.freshness": 0.0,
    },
)


@dataclass(frozen=True)
class Claim:
    name: str
    papers: dict
    outcome: str


def claims(count, seed, registry):
    chance = random.Random(seed)
    for n in range(count):
        person = Person("陆明远", f"{1975 + n // 800}-05-14", 100 + n % 800)
        papers, eligible = (_months if n % 4 else _reason)(person, chance, registry)
        yield Claim(f"G{n:04}", {"card": id_card(person), **papers}, "pass" if eligible else "reject")


def _form(person, involuntary):
    lines = f"姓名：{person.name}", f"身份证号：{person.id_number}", f"失业原因：{REASONS[involuntary]}"
    return scan("失业保险金申领表", *lines, "填表日期：2026-10-09")


def _months(person, chance, registry):
    """A count is the likelier to be wrong the older it is. One of the two is."""
    wrong = [False, False]
    while wrong[0] == wrong[1]:
        ages = [round(900 ** chance.random()) for _ in wrong]
        wrong = [
            chance.random() < 0.003 + 0.9 * age**2 / (age**2 + half**2)
            for age, half in zip(ages, (60, 400), strict=True)
        ]
    eligible = chance.random() < 0.6
    months = (chance.randint(12, 30) if eligible != off else chance.randint(4, 11) for off in wrong)
    synced, dated = (str(AS_OF - timedelta(age)) for age in ages)
    registered, certified = months
    open = (Month(2026, 8) + -max(registered, certified)).first_day
    registry.employ(person, MILL, str(open), "2026-07-31", REASONS[True])
    registry.paid(person, "unemployment", str(Month(2026, 8) + -registered), "2026-07", synced)
    return {"form": _form(person, True), "proof": certificate(person, certified, dated, "失业保险")}, eligible


def _reason(person, chance, registry):
    """The filing is seldom wrong. Applicants, and employers who oblige them, call a resignation something else."""
    said = [True]
    while len(set(said)) == 1 or said[1] == said[0]:
        eligible = chance.random() < 0.6
        filed = eligible != (chance.random() < 0.005)
        said = [filed, eligible or chance.random() < 0.4, eligible or chance.random() < 0.5]
    registry.employ(person, MILL, "2020-06-01", "2026-07-31", REASONS[filed])
    registry.paid(person, "unemployment", "2024-08", "2026-07")
    proof = scan("离职证明", f"姓名：{person.name}", f"离职原因：{REASONS[said[1]]}", seal=MILL.name)
    return {"form": _form(person, said[2]), "proof": proof}, eligible


def record(folder, made, registry, weights=None):
    """Reviewed by the graph into a new store in the folder. The scans count as read before."""
    folder.mkdir(parents=True, exist_ok=True)
    if weights:
        (folder / "start.yaml").write_bytes(weights)
    url = registry.save(folder / "registry.db")
    settings = Settings(folder, AS_OF, url, weights=weights and folder / "start.yaml", language="en")
    store = Store.open(settings.store_url, create=True)
    setup, runner = Resources.open(settings).save(settings, store), ReviewRunner(store, registry_of(settings))
    writer = HistoryWriter(AuditLog(store, SigningKey.of(store, None)))
    for claim in made:
        files = []
        for name, reading in claim.papers.items():
            file = store.put(f"{claim.name}/{name}".encode())
            files.append(
                FileWithReading(name=name, sha256=file, reading=parse_cache.save_reading(store, reading, file, None))
            )
        inputs = Inputs(submission=claim.name, as_of=AS_OF, setup=setup, files=files)
        writer.revise(None, *runner.review(inputs), "batch:generated", "submitted")
    return store


def generated(folder, count, seed):
    """A store reviewed under the bad matrix, and the right outcomes."""
    made = list(claims(count, seed, registry := Registry()))
    return record(folder, made, registry, BAD), {claim.name: claim.outcome for claim in made}
