"""One review as a LangGraph state graph. Every step leaves a message in the trace."""

import hashlib
import operator
import time
import uuid
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.graph.state import CompiledStateGraph
from langgraph.runtime import Runtime
from langsmith import tracing_context

from agents import data_validator, orchestrator, policy_checker
from agents.document_parser.extraction.dossier import assemble
from agents.protocol import Agent, Basis, Brief, Decision, Dossier, Finding, Lookup, Settlement
from agents.reading import Reading
from agents.report_composer.composing import compose
from agents.report_composer.crops import PagePictures
from agents.report_composer.record import Input, Message, Review
from agents.report_composer.recording import Provenance, recorded
from review.office import Office


@dataclass(frozen=True)
class Case:
    """A submission whose files have been read."""

    name: str
    files: list[Input]
    readings: list[Reading]
    pages: PagePictures
    reading_seconds: float = 0.0


@dataclass(frozen=True)
class Context:
    office: Office
    case: Case
    trace_id: str

    def brief(self, state: "State") -> Brief:
        office = self.office
        return Brief(office.pack, office.pack.matter_for(state["dossier"].matters), office.as_of, office.style.wording)


class State(TypedDict, total=False):
    dossier: Dossier
    basis: Basis
    lookups: tuple[Lookup, ...]
    settlement: Settlement
    findings: Annotated[tuple[Finding, ...], operator.add]
    decision: Decision
    review: Review
    reports: dict[str, bytes]
    messages: Annotated[dict[str, Message], operator.or_]


def _parse(state: State, context: Context) -> State:
    return {"dossier": assemble(context.case.readings, context.office.pack)}


def _find_clauses(state: State, context: Context) -> State:
    return {"basis": policy_checker.find_basis(state["dossier"], context.office.library, context.brief(state))}


def _look_up(state: State, context: Context) -> State:
    return {"lookups": data_validator.look_up(state["dossier"], context.office.registry, context.brief(state))}


def _settle(state: State, context: Context) -> State:
    matrix, brief = context.office.weights.matrix, context.brief(state)
    return {"settlement": orchestrator.settle(state["dossier"], state["basis"], state["lookups"], matrix, brief)}


def _judge(state: State, context: Context) -> State:
    return {"findings": policy_checker.judge(state["basis"], state["settlement"], context.brief(state))}


def _verify(state: State, context: Context) -> State:
    return {"findings": data_validator.verify(state["basis"], state["settlement"], context.brief(state))}


def _decide(state: State, context: Context) -> State:
    return {"decision": orchestrator.decide(state["findings"], state["settlement"], context.brief(state))}


def _compose(state: State, context: Context) -> State:
    case, office = context.case, context.office
    weights, ocr = (
        Input(name=office.weights.name, sha256=office.weights.digest),
        {"engine": office.ocr.engine, **office.ocr.hashes},
    )
    provenance = Provenance(case.name, context.trace_id, case.files, weights, ocr)
    review, exhibits = recorded(
        state["dossier"], state["basis"], state["settlement"], state["decision"], provenance, context.brief(state)
    )
    blocks = (block for reading in case.readings for block in reading.blocks)
    return {"review": review, "reports": compose(review, exhibits, blocks, case.pages, context.office.style)}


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


def review_case(case: Case, office: Office) -> tuple[Review, dict[str, bytes]]:
    """The record, and the reports by their paths."""
    # Whatever the environment says, nothing about a submission is sent to a tracing service.
    with tracing_context(enabled=False):
        state = _graph().invoke({}, context=Context(office, case, uuid.uuid4().hex))
    trace = [state["messages"][intent] for intent in STEPS]
    return state["review"].model_copy(update={"trace": trace}), state["reports"]


@cache
def _graph() -> CompiledStateGraph[State, Context]:
    graph = StateGraph(State, context_schema=Context)
    for intent, step in STEPS.items():
        graph.add_node(intent, _traced(intent))
        graph.add_edge(list(step.after) if step.after else START, intent)
    return graph.add_edge("compose", END).compile()


def _traced(intent: str) -> Any:
    step = STEPS[intent]

    def node(state: State, runtime: Runtime[Context]) -> State:
        context, started = runtime.context, time.perf_counter()
        update = step.work(state, context)
        earlier = [state["messages"][name] for name in step.after]
        message = Message(
            trace_id=context.trace_id,
            hop=1 + max((message.hop for message in earlier), default=0),
            sender=step.agent,
            receiver=", ".join(other.agent for other in STEPS.values() if intent in other.after) or "Reviewer",
            intent=intent,
            seconds=round(time.perf_counter() - started + (0 if earlier else context.case.reading_seconds), 4),
            input_hash=_hash([message.output_hash for message in earlier] or context.case.files),
            output_hash=_hash(update["review"].model_dump(exclude={"trace_id"}) if "review" in update else update),
        )
        return update | {"messages": {intent: message}}

    return node


def _hash(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()
