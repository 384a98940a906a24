"""The nodes that run only with a language model. They may send a case to a person, and change no rule's finding."""

from dataclasses import asdict, replace

from agents import orchestrator
from agents.document_parser import llm_fallback
from agents.llm.gateway import LlmGateway, Reply
from agents.llm.redaction import Redactor
from agents.orchestrator.llm_cross_check import compared, missed
from agents.orchestrator.llm_dispute import summarise_disputes
from agents.policy_checker.llm_opinion import OpinionAsker
from agents.report_composer.llm_suggestions import suggest
from review.pipeline import nodes
from review.pipeline.state import GraphState, LlmResult, Run, run_in_order


def reread(state: GraphState, run: Run) -> GraphState:
    """The first of these nodes, so it also opens the gateway that the others use."""
    given, pack = run.input, run.resources.pack
    assert given.llm
    resumed = (reply for kept in state.get("replies", {}).values() if (reply := Reply(**kept)).heard)
    replies = {reply.request: reply for reply in (*given.replies, *resumed)}
    then = state["lookups"] if given.model else given.answers_then
    redactor = Redactor.of(state["as_read"], then, pack)
    corrected = redactor.corrected(given.interventions, pack) if given.interventions else None
    gateway = LlmGateway(redactor, given.llm.language, given.model, replies, corrected=corrected)
    # Unread text goes only to the office's own model, since a name that was not recognised cannot be masked.
    # Once a person has said what the papers are, the model's guess adds nothing.
    by_hand = any(action.kind != "clear_mark" for action in state["dossier"].decided)
    result = _second_reading(state, run, gateway) if given.llm.in_house and not by_hand else LlmResult()
    return _replies(gateway) | {"gateway": gateway, "answers_then": then, "reread": result}


def opinion(state: GraphState, run: Run) -> GraphState:
    gateway, context = state["gateway"], run.context(state["dossier"])
    asker = OpinionAsker(state["as_read"], state["basis"], state["answers_then"], gateway, context)
    opined = LlmResult(*asker.opine(state["judged"] + state["verified"], state["settlement"].scopes[0]))
    return _replies(gateway) | {"opined": opined}


def dispute_summaries(state: GraphState, run: Run) -> GraphState:
    summaries = summarise_disputes(state["decision"].conflicts, state["gateway"], run.context(state["dossier"]))
    return _replies(state["gateway"]) | {"summaries": summaries}


def suggestions(state: GraphState, run: Run) -> GraphState:
    suggested = suggest(state["decision"].findings, state["gateway"], run.context(state["dossier"]))
    return _replies(state["gateway"]) | {"suggested": suggested}


def _second_reading(state: GraphState, run: Run, gateway: LlmGateway) -> LlmResult:
    """The rules run a second time, on what the model read, and the two results are compared."""
    given, context, findings = run.input, run.context(state["dossier"]), state["judged"] + state["verified"]
    dossier, read = llm_fallback.reread(given.readings, state["as_read"], missed(findings), gateway, context)
    if not read or context.pack.matter_for(dossier.matters) is not context.matter:
        return LlmResult(advice=read)
    registry = replace(given.registry, recorded=(*state["lookups"], *given.registry.recorded))
    second = run_in_order(
        (nodes.look_up, nodes.settle, nodes.judge, nodes.verify),
        {"dossier": orchestrator.amended(dossier, context), "basis": state["basis"]},
        replace(run, input=replace(given, registry=registry)),
    )
    holds, previews = compared(findings, second["judged"] + second["verified"], context)
    return LlmResult(holds, [*read, *previews], second["lookups"])


def _replies(gateway: LlmGateway) -> GraphState:
    return {"replies": {request: asdict(reply) for request, reply in gateway.replies.items()}}
