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
from agents.llm.gateway import Adviser, Model, Reply
from agents.orchestrator.llm_dispute import hear
from agents.protocol.blocks import Reading
from agents.protocol.messages import (
    Advice,
    Agent,
    Basis,
    Brief,
    Decision,
    Dossier,
    Duplicate,
    Finding,
    Intervention,
    Lookup,
    Settlement,
)
from agents.protocol.review_json import Call, Input, Message, ModelUse, Review
from agents.report_composer.build_record import Provenance, recorded
from agents.report_composer.llm_suggestions import suggest
from review.pipeline.llm_steps import Counsel, Counselled
from review.pipeline.resources import Office
from review.store.inputs import ModelSetup

_ANSWERS = TypeAdapter(tuple[Lookup, ...])


@dataclass(frozen=True)
class Case:
    """A submission whose files have been read."""

    name: str
    as_of: date
    files: list[Input]
    readings: list[Reading]
    registry: Registry = field(default_factory=Registry)
    basis: Basis | None = None  # as recorded, in place of the statutes
    interventions: tuple[Intervention, ...] = ()
    duplicates: tuple[Duplicate, ...] = ()
    reading_seconds: float = 0.0
    advised: ModelSetup | None = None
    replies: tuple[Reply, ...] = ()  # as recorded
    answers_then: tuple[Lookup, ...] = ()
    model: Model | None = None  # asked what they hold no answer to

    def brief(self, dossier: Dossier, office: Office) -> Brief:
        matter = office.pack.matter_for(dossier.matters)
        return Brief(office.pack, matter, self.as_of, office.wording, self.interventions, self.duplicates)


class Result(NamedTuple):
    review: Review
    answers: tuple[Lookup, ...]
    basis: Basis
    replies: tuple[Reply, ...] = ()
    answers_then: tuple[Lookup, ...] = ()


@dataclass(frozen=True)
class Context:
    office: Office
    case: Case
    trace_id: str

    def brief(self, state: "State") -> Brief:
        return self.case.brief(state["dossier"], self.office)


class State(TypedDict, total=False):
    """Checkpoints hold what came from outside. The rest is computed again faster than it could be saved."""

    answers: str  # the lookups, as JSON
    replies: dict[str, dict[str, Any]]  # the model's, by request
    messages: Annotated[dict[str, dict[str, Any]], operator.or_]
    dossier: Annotated[Dossier, UntrackedValue]
    basis: Annotated[Basis, UntrackedValue]
    lookups: Annotated[tuple[Lookup, ...], UntrackedValue]
    settlement: Annotated[Settlement, UntrackedValue]
    judged: Annotated[tuple[Finding, ...], UntrackedValue]
    verified: Annotated[tuple[Finding, ...], UntrackedValue]
    decision: Annotated[Decision, UntrackedValue]
    review: Annotated[Review, UntrackedValue]
    # With a model.
    as_read: Annotated[Dossier, UntrackedValue]
    counsel: Annotated[Counsel, UntrackedValue]
    reread: Annotated[Counselled, UntrackedValue]
    opined: Annotated[Counselled, UntrackedValue]
    heard: Annotated[Sequence[Advice], UntrackedValue]
    suggested: Annotated[Sequence[Advice], UntrackedValue]


def _parse(state: State, context: Context) -> State:
    dossier = assemble(context.case.readings, context.office.pack)
    amended = orchestrator.amended(dossier, context.case.brief(dossier, context.office))
    return {"dossier": amended, "as_read": dossier} if context.case.advised else {"dossier": amended}


def _find_clauses(state: State, context: Context) -> State:
    library, brief = context.office.library, context.brief(state)
    return {"basis": context.case.basis or policy_checker.find_basis(state["dossier"], library, brief)}


def _look_up(state: State, context: Context) -> State:
    registry, resumed = context.case.registry, _ANSWERS.validate_json(state.get("answers", "[]"))
    registry = replace(registry, recorded=(*registry.recorded, *(answer for answer in resumed if not answer.failure)))
    lookups = data_validator.look_up(state["dossier"], registry, context.brief(state))
    return {"lookups": lookups, "answers": _ANSWERS.dump_json(lookups).decode()}


def _settle(state: State, context: Context) -> State:
    matrix, brief = context.office.weights.matrix, context.brief(state)
    return {"settlement": orchestrator.settle(state["dossier"], state["basis"], state["lookups"], matrix, brief)}


def _judge(state: State, context: Context) -> State:
    return {"judged": policy_checker.judge(state["basis"], state["settlement"], context.brief(state))}


def _verify(state: State, context: Context) -> State:
    return {"verified": data_validator.verify(state["basis"], state["settlement"], context.brief(state))}


def _reread(state: State, context: Context) -> State:
    case, brief, basis, matrix = context.case, context.brief(state), state["basis"], context.office.weights.matrix
    assert case.advised
    resumed = (reply for kept in state.get("replies", {}).values() if (reply := Reply(**kept)).heard)
    replies = {reply.request: reply for reply in (*case.replies, *resumed)}
    then = state["lookups"] if case.model else case.answers_then
    counsel = Counsel.of(case.advised, case.model, replies, state["as_read"], basis, then, brief)
    reread = counsel.reread(
        state["judged"] + state["verified"],
        case.readings,
        replace(case.registry, recorded=(*state["lookups"], *case.registry.recorded)),
        lambda dossier, lookups: orchestrator.settle(dossier, basis, lookups, matrix, brief),
    )
    return {"counsel": counsel, "reread": reread, "replies": _kept(counsel.adviser)}


def _opine(state: State, context: Context) -> State:
    opined = state["counsel"].opine(state["judged"] + state["verified"], state["settlement"])
    return {"opined": opined, "replies": _kept(state["counsel"].adviser)}


def _hear(state: State, context: Context) -> State:
    adviser = state["counsel"].adviser
    return {"heard": hear(state["decision"].conflicts, adviser, context.brief(state)), "replies": _kept(adviser)}


def _suggest(state: State, context: Context) -> State:
    adviser = state["counsel"].adviser
    return {"suggested": suggest(state["decision"].findings, adviser, context.brief(state)), "replies": _kept(adviser)}


def _kept(adviser: Adviser) -> dict[str, dict[str, Any]]:
    return {request: asdict(reply) for request, reply in adviser.replies.items()}


def _decide(state: State, context: Context) -> State:
    findings = state["judged"] + state["verified"]
    if context.case.advised:
        findings += (*state["reread"].findings, *state["opined"].findings)
    return {"decision": orchestrator.decide(findings, state["settlement"], context.brief(state))}


def _compose(state: State, context: Context) -> State:
    case, office = context.case, context.office
    weights = Input(name=office.weights.name, sha256=office.weights.digest)
    provenance = Provenance(case.name, context.trace_id, case.files, weights, office.ocr)
    found = state["dossier"], state["basis"], state["settlement"], state["decision"]
    advice: list[Advice] = []
    if case.advised:
        advice = [*state["reread"].advice, *state["opined"].advice, *state["heard"], *state["suggested"]]
        calls = [Call(**reply, void=key in state["counsel"].adviser.void) for key, reply in state["replies"].items()]
        provenance = replace(provenance, model=ModelUse(name=case.advised.name, calls=calls))
    return {"review": recorded(*found, provenance, context.brief(state), advice)}


@dataclass(frozen=True)
class Step:
    agent: Agent
    work: Callable[[State, Context], State]
    after: tuple[str, ...] = ()


STEPS: Mapping[str, Step] = {
    "parse": Step("DocumentParser", _parse),
    "find_clauses": Step("PolicyChecker", _find_clauses, ("parse",)),
    "look_up": Step("DataValidator", _look_up, ("parse",)),
    "settle": Step("CrossRefOrchestrator", _settle, ("find_clauses", "look_up")),
    "judge": Step("PolicyChecker", _judge, ("settle",)),
    "verify": Step("DataValidator", _verify, ("settle",)),
    "decide": Step("CrossRefOrchestrator", _decide, ("judge", "verify")),
    "compose": Step("ReportComposer", _compose, ("decide",)),
}
# A model is consulted only once the rules have spoken.
ADVISED_STEPS: Mapping[str, Step] = {
    **{intent: step for intent, step in STEPS.items() if intent not in ("decide", "compose")},
    "reread": Step("DocumentParser", _reread, ("judge", "verify")),
    "opine": Step("PolicyChecker", _opine, ("reread",)),
    "decide": Step("CrossRefOrchestrator", _decide, ("opine",)),
    "hear": Step("CrossRefOrchestrator", _hear, ("decide",)),
    "suggest": Step("ReportComposer", _suggest, ("hear",)),
    "compose": Step("ReportComposer", _compose, ("suggest",)),
}


def review_case(case: Case, office: Office, saver: BaseCheckpointSaver[str] | None = None, thread: str = "") -> Result:
    """A thread that was interrupted starts from the top with what it had been told. A finished one is deleted."""
    advised = case.advised is not None
    graph, context = _graph(advised).copy({"checkpointer": saver}), Context(office, case, uuid.uuid4().hex)
    # Whatever the environment says, nothing about a submission is sent to a tracing service.
    with tracing_context(enabled=False):
        state = graph.invoke(
            {}, {"configurable": {"thread_id": thread}}, context=context, durability="sync" if saver else None
        )
    if saver:
        saver.delete_thread(thread)
    trace = [Message(**state["messages"][intent]) for intent in _steps(advised)]
    result = Result(state["review"].model_copy(update={"trace": trace}), state["lookups"], state["basis"])
    if not advised:
        return result
    answers, counsel = tuple(dict.fromkeys(state["lookups"] + state["reread"].lookups)), state["counsel"]
    return result._replace(answers=answers, replies=(*counsel.adviser.replies.values(),), answers_then=counsel.lookups)


def _steps(advised: bool) -> Mapping[str, Step]:
    return ADVISED_STEPS if advised else STEPS


@cache
def _graph(advised: bool) -> CompiledStateGraph[State, Context]:
    graph = StateGraph(State, context_schema=Context)
    for intent, step in _steps(advised).items():
        graph.add_node(intent, _traced(intent, _steps(advised)))
        graph.add_edge(list(step.after) if step.after else START, intent)
    return graph.add_edge("compose", END).compile()


def _traced(intent: str, steps: Mapping[str, Step]) -> Any:
    step = steps[intent]

    def node(state: State, runtime: Runtime[Context]) -> State:
        context, started = runtime.context, time.perf_counter()
        update = step.work(state, context)
        earlier = [Message(**state["messages"][name]) for name in step.after]
        message = Message(
            trace_id=context.trace_id,
            hop=1 + max((message.hop for message in earlier), default=0),
            sender=step.agent,
            receiver=", ".join(other.agent for other in steps.values() if intent in other.after) or "Reviewer",
            intent=intent,
            seconds=round(time.perf_counter() - started + (0 if earlier else context.case.reading_seconds), 4),
            input_hash=_hash([message.output_hash for message in earlier] or context.case.files),
            output_hash=_hash(update["review"].model_dump(exclude={"trace_id"}) if "review" in update else update),
        )
        return {**update, "messages": {intent: message.model_dump()}}

    return node


def _hash(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()
