"""The part of a review in which a model may call a person. It changes no finding, and only ever adds its own."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from agents import data_validator, orchestrator, policy_checker
from agents.data_validator.registry import Registry
from agents.document_parser.llm_fallback import reread
from agents.llm.gateway import LanguageModel, LlmGateway, Reply
from agents.llm.redaction import Redactor
from agents.orchestrator.llm_cross_check import compared, missed
from agents.policy_checker.llm_opinion import OpinionAsker
from agents.protocol.blocks import ParsedFile
from agents.protocol.messages import Advice, Dossier, Finding, LegalBasis, Lookup, ReviewContext, Settlement
from review.store.inputs import LlmSetup

Settle = Callable[[Dossier, tuple[Lookup, ...]], Settlement]


class LlmResult(NamedTuple):
    findings: Sequence[Finding] = ()
    advice: Sequence[Advice] = ()
    lookups: tuple[Lookup, ...] = ()  # that it rests on


@dataclass(frozen=True, repr=False)
class LlmSteps:
    gateway: LlmGateway
    in_house: bool
    dossier: Dossier  # before reviewers' corrections, which must not make a request another one
    basis: LegalBasis
    lookups: tuple[Lookup, ...]  # as they were when the model was asked
    context: ReviewContext

    @classmethod
    def of(
        cls,
        setup: LlmSetup,
        model: LanguageModel | None,
        replies: dict[str, Reply],
        dossier: Dossier,
        basis: LegalBasis,
        lookups: tuple[Lookup, ...],
        context: ReviewContext,
    ) -> "LlmSteps":
        secrets = Redactor.of(dossier, lookups, context.pack)
        corrected = secrets.corrected(context.interventions, context.pack) if context.interventions else None
        gateway = LlmGateway(secrets, setup.language, model, replies, corrected=corrected)
        return cls(gateway, setup.in_house, dossier, basis, lookups, context)

    def __repr__(self) -> str:
        return "Counsel"  # a step's output is hashed by its repr, and all of this is hashed elsewhere

    def reread(
        self, findings: Sequence[Finding], readings: Sequence[ParsedFile], registry: Registry, settle: Settle
    ) -> LlmResult:
        """The rules run a second time, on what the model read, and the two results are compared."""
        if not self.in_house:  # a name that was not recognised cannot be masked
            return LlmResult()
        context, basis = self.context, self.basis
        dossier, read = reread(readings, self.dossier, missed(findings), self.gateway, context)
        if not read or context.pack.matter_for(dossier.matters) is not context.matter:
            return LlmResult(advice=read)
        dossier = orchestrator.amended(dossier, context)
        lookups = data_validator.look_up(dossier, registry, context)
        settlement = settle(dossier, lookups)
        second = policy_checker.judge(basis, settlement, context) + data_validator.verify(basis, settlement, context)
        holds, previews = compared(findings, second, context)
        return LlmResult(holds, [*read, *previews], lookups)

    def opine(self, findings: Sequence[Finding], settlement: Settlement) -> LlmResult:
        bench = OpinionAsker(self.dossier, self.basis, self.lookups, self.gateway, self.context)
        return LlmResult(*bench.opine(findings, settlement.scopes[0]))

    def findings(
        self,
        readings: Sequence[ParsedFile],
        registry: Registry,
        computed: Sequence[Finding],
        settlement: Settlement,
        settle: Settle,
    ) -> tuple[Finding, ...]:
        """Those of both steps, for whoever needs only the outcome."""
        return (*self.reread(computed, readings, registry, settle).findings, *self.opine(computed, settlement).findings)
