"""One review as a LangGraph state graph. Every step leaves a message in the trace."""

import hashlib
import operator
import time
import uuid
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from datetime import date
from functools import cache
from typing import Annotated, Any, NamedTuple, TypedDict

from langgraph.channels import UntrackedValue
from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.graph import END, START, StateGraph
from langgraph.graph.state import CompiledStateGraph
from langgraph.runtime import Runtime
from langsmith import tracing_context
from pydantic import TypeAdapter

from agents import data_validator, orchestrator, policy_checker
from agents.data_validator.registry import Registry
from agents.document_parser.extraction.assemble import assemble
from agents.llm.gateway import LanguageModel, LlmGateway, Reply
from agents.orchestrator.llm_dispute import summarise_disputes
from agents.protocol.blocks import ParsedFile
from agents.protocol.messages import (
    Advice,
    Agent,
    Decision,
    Dossier,
    Duplicate,
    Finding,
    Intervention,
    LegalBasis,
    Lookup,
    ReviewContext,
    Settlement,
)
from agents.protocol.review_json import Input, LlmCall, ModelUse, Review, TraceMessage
from agents.report_composer.build_record import Provenance, recorded
from agents.report_composer.llm_suggestions import suggest
from review.pipeline.llm_steps import LlmResult, LlmSteps
from review.pipeline.resources import Resources
from review.store.inputs import LlmSetup

_ANSWERS = TypeAdapter(tuple[Lookup, ...])


@dataclass(frozen=True)
class PipelineInput:
    """A submission whose files have been read."""

    name: str
    as_of: date
    files: list[Input]
    readings: list[ParsedFile]
    registry: Registry = field(default_factory=Registry)
    basis: LegalBasis | None = None  # as recorded, in place of the statutes
    interventions: tuple[Intervention, ...] = ()
    duplicates: tuple[Duplicate, ...] = ()
    reading_seconds: float = 0.0
    advised: LlmSetup | None = None
    replies: tuple[Reply, ...] = ()  # as recorded
    answers_then: tuple[Lookup, ...] = ()
    model: LanguageModel | None = None  # asked what they hold no answer to

    def context(self, dossier: Dossier, resources: Resources) -> ReviewContext:
        matter = resources.pack.matter_for(dossier.matters)
        return ReviewContext(resources.pack, matter, self.as_of, resources.wording, self.interventions, self.duplicates)


class PipelineOutput(NamedTuple):
    review: Review
    answers: tuple[Lookup, ...]
    basis: LegalBasis
    replies: tuple[Reply, ...] = ()
    answers_then: tuple[Lookup, ...] = ()


@dataclass(frozen=True)
class Run:
    resources: Resources
    case: PipelineInput
    trace_id: str

    def context(self, state: "GraphState") -> ReviewContext:
        return self.case.context(state["dossier"], self.resources)


class GraphState(TypedDict, total=False):
    """Checkpoints hold what came from outside. The rest is computed again faster than it could be saved."""

    answers: str  # the lookups, as JSON
    replies: dict[str, dict[str, Any]]  # the model's, by request
    messages: Annotated[dict[str, dict[str, Any]], operator.or_]
    dossier: Annotated[Dossier, UntrackedValue]
    basis: Annotated[LegalBasis, UntrackedValue]
    lookups: Annotated[tuple[Lookup, ...], UntrackedValue]
    settlement: Annotated[Settlement, UntrackedValue]
    judged: Annotated[tuple[Finding, ...], UntrackedValue]
    verified: Annotated[tuple[Finding, ...], UntrackedValue]
    decision: Annotated[Decision, UntrackedValue]
    review: Annotated[Review, UntrackedValue]
    # With a model.
    as_read: Annotated[Dossier, UntrackedValue]
    llm_steps: Annotated[LlmSteps, UntrackedValue]
    reread: Annotated[LlmResult, UntrackedValue]
    opined: Annotated[LlmResult, UntrackedValue]
    heard: Annotated[Sequence[Advice], UntrackedValue]
    suggested: Annotated[Sequence[Advice], UntrackedValue]


def _parse(state: GraphState, run: Run) -> GraphState:
    dossier = assemble(run.case.readings, run.resources.pack)
    amended = orchestrator.amended(dossier, run.case.context(dossier, run.resources))
    return {"dossier": amended, "as_read": dossier} if run.case.advised else {"dossier": amended}


def _find_clauses(state: GraphState, run: Run) -> GraphState:
    library, context = run.resources.library, run.context(state)
    return {"basis": run.case.basis or policy_checker.find_basis(state["dossier"], library, context)}


def _look_up(state: GraphState, run: Run) -> GraphState:
    registry, resumed = run.case.registry, _ANSWERS.validate_json(state.get("answers", "[]"))
    registry = replace(registry, recorded=(*registry.recorded, *(answer for answer in resumed if not answer.failure)))
    lookups = data_validator.look_up(state["dossier"], registry, run.context(state))
    return {"lookups": lookups, "answers": _ANSWERS.dump_json(lookups).decode()}


def _settle(state: GraphState, run: Run) -> GraphState:
    matrix, context = run.resources.weights.matrix, run.context(state)
    return {"settlement": orchestrator.settle(state["dossier"], state["basis"], state["lookups"], matrix, context)}


def _judge(state: GraphState, run: Run) -> GraphState:
    return {"judged": policy_checker.judge(state["basis"], state["settlement"], run.context(state))}


def _verify(state: GraphState, run: Run) -> GraphState:
    return {"verified": data_validator.verify(state["basis"], state["settlement"], run.context(state))}


def _reread(state: GraphState, run: Run) -> GraphState:
    case, context, basis, matrix = run.case, run.context(state), state["basis"], run.resources.weights.matrix
    assert case.advised
    resumed = (reply for kept in state.get("replies", {}).values() if (reply := Reply(**kept)).heard)
    replies = {reply.request: reply for reply in (*case.replies, *resumed)}
    then = state["lookups"] if case.model else case.answers_then
    llm_steps = LlmSteps.of(case.advised, case.model, replies, state["as_read"], basis, then, context)
    reread = llm_steps.reread(
        state["judged"] + state["verified"],
        case.readings,
        replace(case.registry, recorded=(*state["lookups"], *case.registry.recorded)),
        lambda dossier, lookups: orchestrator.settle(dossier, basis, lookups, matrix, context),
    )
    return {"llm_steps": llm_steps, "reread": reread, "replies": _kept(llm_steps.gateway)}


def _opine(state: GraphState, run: Run) -> GraphState:
    opined = state["llm_steps"].opine(state["judged"] + state["verified"], state["settlement"])
    return {"opined": opined, "replies": _kept(state["llm_steps"].gateway)}


def _hear(state: GraphState, run: Run) -> GraphState:
    gateway = state["llm_steps"].gateway
    return {
        "heard": summarise_disputes(state["decision"].conflicts, gateway, run.context(state)),
        "replies": _kept(gateway),
    }


def _suggest(state: GraphState, run: Run) -> GraphState:
    gateway = state["llm_steps"].gateway
    return {"suggested": suggest(state["decision"].findings, gateway, run.context(state)), "replies": _kept(gateway)}


def _kept(gateway: LlmGateway) -> dict[str, dict[str, Any]]:
    return {request: asdict(reply) for request, reply in gateway.replies.items()}


def _decide(state: GraphState, run: Run) -> GraphState:
    findings = state["judged"] + state["verified"]
    if run.case.advised:
        findings += (*state["reread"].findings, *state["opined"].findings)
    return {"decision": orchestrator.decide(findings, state["settlement"], run.context(state))}


def _compose(state: GraphState, run: Run) -> GraphState:
    case, resources = run.case, run.resources
    weights = Input(name=resources.weights.name, sha256=resources.weights.digest)
    provenance = Provenance(case.name, run.trace_id, case.files, weights, resources.ocr)
    found = state["dossier"], state["basis"], state["settlement"], state["decision"]
    advice: list[Advice] = []
    if case.advised:
        advice = [*state["reread"].advice, *state["opined"].advice, *state["heard"], *state["suggested"]]
        calls = [
            LlmCall(**reply, void=key in state["llm_steps"].gateway.void) for key, reply in state["replies"].items()
        ]
        provenance = replace(provenance, model=ModelUse(name=case.advised.name, calls=calls))
    return {"review": recorded(*found, provenance, run.context(state), advice)}


@dataclass(frozen=True)
class Node:
    agent: Agent
    work: Callable[[GraphState, Run], GraphState]
    after: tuple[str, ...] = ()


STEPS: Mapping[str, Node] = {
    "parse": Node("DocumentParser", _parse),
    "find_clauses": Node("PolicyChecker", _find_clauses, ("parse",)),
    "look_up": Node("DataValidator", _look_up, ("parse",)),
    "settle": Node("CrossRefOrchestrator", _settle, ("find_clauses", "look_up")),
    "judge": Node("PolicyChecker", _judge, ("settle",)),
    "verify": Node("DataValidator", _verify, ("settle",)),
    "decide": Node("CrossRefOrchestrator", _decide, ("judge", "verify")),
    "compose": Node("ReportComposer", _compose, ("decide",)),
}
# A model is consulted only once the rules have spoken.
ADVISED_STEPS: Mapping[str, Node] = {
    **{intent: step for intent, step in STEPS.items() if intent not in ("decide", "compose")},
    "reread": Node("DocumentParser", _reread, ("judge", "verify")),
    "opine": Node("PolicyChecker", _opine, ("reread",)),
    "decide": Node("CrossRefOrchestrator", _decide, ("opine",)),
    "hear": Node("CrossRefOrchestrator", _hear, ("decide",)),
    "suggest": Node("ReportComposer", _suggest, ("hear",)),
    "compose": Node("ReportComposer", _compose, ("suggest",)),
}


def run_graph(
    case: PipelineInput, resources: Resources, saver: BaseCheckpointSaver[str] | None = None, thread: str = ""
) -> PipelineOutput:
    """A thread that was interrupted starts from the top with what it had been told. A finished one is deleted."""
    advised = case.advised is not None
    graph, run = _graph(advised).copy({"checkpointer": saver}), Run(resources, case, uuid.uuid4().hex)
    # Whatever the environment says, nothing about a submission is sent to a tracing service.
    with tracing_context(enabled=False):
        state = graph.invoke(
            {}, {"configurable": {"thread_id": thread}}, context=run, durability="sync" if saver else None
        )
    if saver:
        saver.delete_thread(thread)
    trace = [TraceMessage(**state["messages"][intent]) for intent in _steps(advised)]
    result = PipelineOutput(state["review"].model_copy(update={"trace": trace}), state["lookups"], state["basis"])
    if not advised:
        return result
    answers, llm_steps = tuple(dict.fromkeys(state["lookups"] + state["reread"].lookups)), state["llm_steps"]
    return result._replace(
        answers=answers, replies=(*llm_steps.gateway.replies.values(),), answers_then=llm_steps.lookups
    )


def _steps(advised: bool) -> Mapping[str, Node]:
    return ADVISED_STEPS if advised else STEPS


@cache
def _graph(advised: bool) -> CompiledStateGraph[GraphState, Run]:
    graph = StateGraph(GraphState, context_schema=Run)
    for intent, step in _steps(advised).items():
        graph.add_node(intent, _traced(intent, _steps(advised)))
        graph.add_edge(list(step.after) if step.after else START, intent)
    return graph.add_edge("compose", END).compile()


def _traced(intent: str, steps: Mapping[str, Node]) -> Any:
    step = steps[intent]

    def node(state: GraphState, runtime: Runtime[Run]) -> GraphState:
        run, started = runtime.context, time.perf_counter()
        update = step.work(state, run)
        earlier = [TraceMessage(**state["messages"][name]) for name in step.after]
        message = TraceMessage(
            trace_id=run.trace_id,
            hop=1 + max((message.hop for message in earlier), default=0),
            sender=step.agent,
            receiver=", ".join(other.agent for other in steps.values() if intent in other.after) or "Reviewer",
            intent=intent,
            seconds=round(time.perf_counter() - started + (0 if earlier else run.case.reading_seconds), 4),
            input_hash=_hash([message.output_hash for message in earlier] or run.case.files),
            output_hash=_hash(update["review"].model_dump(exclude={"trace_id"}) if "review" in update else update),
        )
        return {**update, "messages": {intent: message.model_dump()}}

    return node


def _hash(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()
