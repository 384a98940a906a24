"""For a conflict that a person must decide: each side states its evidence once, and a model sums up."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from agents.llm.gateway import PROMPTS, LlmAnswer, LlmGateway, OneLine, Prompt
from agents.llm.grounding import Ungrounded, faithful
from agents.orchestrator.conflicts import LONGEST_SUMMARY
from agents.protocol.messages import (
    ANCHOR,
    Advice,
    AdviceKind,
    Candidate,
    Conflict,
    Evidence,
    Intervention,
    ReviewContext,
)
from agents.protocol.passage import Spot

MOST_CONFLICTS, MOST_SIDES, MOST_EXHIBITS = 3, 4, 4


class SideStatement(LlmAnswer):
    statement: OneLine


class Summary(LlmAnswer):
    summary: OneLine


POSITION, DISPUTE = Prompt(PROMPTS / "position.md", SideStatement), Prompt(PROMPTS / "dispute.md", Summary)


@dataclass(frozen=True)
class _Side:
    value: str
    anchors: Mapping[str, Evidence]
    exhibits: Sequence[Mapping[str, str]]

    @property
    def data(self) -> dict[str, object]:
        return {"value": self.value, "evidence": self.exhibits}


def summarise_disputes(conflicts: Sequence[Conflict], gateway: LlmGateway, context: ReviewContext) -> list[Advice]:
    held = [conflict for conflict in conflicts if conflict.settled_by == "person" and conflict.kind != "mark"]
    return [advice for conflict in held[:MOST_CONFLICTS] for advice in exchange(conflict, gateway, context)]


def exchange(conflict: Conflict, gateway: LlmGateway, context: ReviewContext) -> Iterator[Advice]:
    sides, fact = _sides(conflict.candidates, context), context.title(conflict.fact)
    if not 2 <= len(sides) <= MOST_SIDES:
        return
    sources = [fact, *(side.value for side in sides)]
    sources += [text for side in sides for exhibit in side.exhibits for text in exhibit.values()]

    def ground(kind: AdviceKind, text: str, cited: Sequence[_Side], value: str = "") -> Advice:
        text = re.sub(r"[\[【(（](A\d+(?:[,，、] ?A\d+)*)[]】)）]", _one_by_one, text)
        anchors = {key: evidence for side in cited for key, evidence in side.anchors.items()}
        used = list(dict.fromkeys(ANCHOR.findall(text)))
        if not set(used) <= anchors.keys() or any(side.anchors.keys().isdisjoint(used) for side in cited):
            raise Ungrounded("an anchor that leads nowhere, or a side with none")
        # Anchors become the report's own, which may be longer.
        if len(ANCHOR.sub("[E000]", text)) > LONGEST_SUMMARY or re.search(r"(?a)\bA\d", ANCHOR.sub("", text)):
            raise Ungrounded("too long, or a loose anchor")
        faithful(ANCHOR.sub(" ", text).strip(), *sources)
        text = ANCHOR.sub(lambda found: f"[A{used.index(found[1]) + 1}]", text)
        return Advice(kind, conflict.fact, text, value, tuple(anchors[key] for key in used))

    said: list[dict[str, str]] = []

    def speak(side: _Side) -> Advice | None:
        data = {"fact": fact, "side": side.data, "said": said}
        return gateway.ask(POSITION, data, lambda answer: ground("position", answer.statement, [side], side.value))

    for side in sides:
        if position := speak(side):
            said.append({"value": side.value, "statement": ANCHOR.sub("", position.text)})
            yield position
    data = {"fact": fact, "sides": [side.data for side in sides], "said": said}
    if summary := gateway.ask(DISPUTE, data, lambda answer: ground("summary", answer.summary, sides)):
        yield summary


def _sides(candidates: Sequence[Candidate], context: ReviewContext) -> list[_Side]:
    """With no scores and in no order of merit: the model is not led, and other weights ask nothing new."""
    sides: list[_Side] = []
    for candidate in sorted((c for c in candidates if c.value is not None), key=lambda c: str(c.value)):
        cited = [(b, e) for b in candidate.backing for e in b.evidence if not isinstance(e, Intervention)]
        cited = sorted(cited, key=lambda each: (each[0].source, str(each[0].dated), _text(each[1])))[:MOST_EXHIBITS]
        keyed = {f"A{n}": each for n, each in enumerate(cited, 1 + sum(len(side.anchors) for side in sides))}
        exhibits = [
            {"anchor": f"[{key}]", "source": backing.source, "dated": str(backing.dated or ""), "text": _text(evidence)}
            for key, (backing, evidence) in keyed.items()
        ]
        if keyed:
            sides.append(
                _Side(context.scope({}).show(candidate.value), {k: e for k, (_, e) in keyed.items()}, exhibits)
            )
    return sides


def _text(evidence: Evidence) -> str:
    return evidence.text if isinstance(evidence, Spot) else ""


def _one_by_one(found: re.Match[str]) -> str:
    return "".join(f"[{key}]" for key in re.findall(r"A\d+", found[1]))
