"""The part of a review in which a model may call a person. It changes no finding, and only ever adds its own."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from agents import data_validator, orchestrator, policy_checker
from agents.data_validator.registry import Registry
from agents.document_parser.llm_fallback import reread
from agents.llm.gateway import Adviser, Model, Reply
from agents.llm.redaction import Secrets
from agents.orchestrator.llm_cross_check import compared, missed
from agents.policy_checker.llm_opinion import Bench
from agents.protocol.blocks import Reading
from agents.protocol.messages import Advice, Basis, Brief, Dossier, Finding, Lookup, Settlement
from review.store.inputs import ModelSetup

Settle = Callable[[Dossier, tuple[Lookup, ...]], Settlement]


class Counselled(NamedTuple):
    findings: Sequence[Finding] = ()
    advice: Sequence[Advice] = ()
    lookups: tuple[Lookup, ...] = ()  # that it rests on


@dataclass(frozen=True, repr=False)
class Counsel:
    adviser: Adviser
    in_house: bool
    dossier: Dossier  # before reviewers' corrections, which must not make a request another one
    basis: Basis
    lookups: tuple[Lookup, ...]  # as they were when the model was asked
    brief: Brief

    @classmethod
    def of(
        cls,
        setup: ModelSetup,
        model: Model | None,
        replies: dict[str, Reply],
        dossier: Dossier,
        basis: Basis,
        lookups: tuple[Lookup, ...],
        brief: Brief,
    ) -> "Counsel":
        secrets = Secrets.of(dossier, lookups, brief.pack)
        corrected = secrets.corrected(brief.interventions, brief.pack) if brief.interventions else None
        adviser = Adviser(secrets, setup.language, model, replies, corrected=corrected)
        return cls(adviser, setup.in_house, dossier, basis, lookups, brief)

    def __repr__(self) -> str:
        return "Counsel"  # a step's output is hashed by its repr, and all of this is hashed elsewhere

    def reread(
        self, findings: Sequence[Finding], readings: Sequence[Reading], registry: Registry, settle: Settle
    ) -> Counselled:
        """The rules run a second time, on what the model read, and the two results are compared."""
        if not self.in_house:  # a name that was not recognised cannot be masked
            return Counselled()
        brief, basis = self.brief, self.basis
        dossier, read = reread(readings, self.dossier, missed(findings), self.adviser, brief)
        if not read or brief.pack.matter_for(dossier.matters) is not brief.matter:
            return Counselled(advice=read)
        dossier = orchestrator.amended(dossier, brief)
        lookups = data_validator.look_up(dossier, registry, brief)
        settlement = settle(dossier, lookups)
        second = policy_checker.judge(basis, settlement, brief) + data_validator.verify(basis, settlement, brief)
        holds, previews = compared(findings, second, brief)
        return Counselled(holds, [*read, *previews], lookups)

    def opine(self, findings: Sequence[Finding], settlement: Settlement) -> Counselled:
        bench = Bench(self.dossier, self.basis, self.lookups, self.adviser, self.brief)
        return Counselled(*bench.opine(findings, settlement.scopes[0]))

    def findings(
        self,
        readings: Sequence[Reading],
        registry: Registry,
        computed: Sequence[Finding],
        settlement: Settlement,
        settle: Settle,
    ) -> tuple[Finding, ...]:
        """Those of both steps, for whoever needs only the outcome."""
        return (*self.reread(computed, readings, registry, settle).findings, *self.opine(computed, settlement).findings)
