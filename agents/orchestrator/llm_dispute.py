"""For a conflict that a person must decide: each side states its evidence once, and a model sums up."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from agents.llm.gateway import PROMPTS, LlmAnswer, LlmGateway, OneLine, Prompt
from agents.llm.grounding import Ungrounded, faithful
from agents.orchestrator.conflicts import MAX_SUMMARY_CHARS
from agents.protocol import messages
from agents.protocol.messages import ANCHOR, Advice, Candidate, Conflict, Evidence, Intervention, ReviewContext
from agents.protocol.passage import Spot

MAX_CONFLICTS, MAX_SIDES, MAX_QUOTES = 3, 4, 4


class SideStatement(LlmAnswer):
    statement: OneLine


class Summary(LlmAnswer):
    summary: OneLine


POSITION, DISPUTE = Prompt(PROMPTS / "position.md", SideStatement), Prompt(PROMPTS / "dispute.md", Summary)


@dataclass(frozen=True)
class _Side:
    value: str
    anchors: Mapping[str, Evidence]
    quotes: Sequence[Mapping[str, str]]

    @property
    def data(self) -> dict[str, object]:
        return {"value": self.value, "evidence": self.quotes}


def summarise_disputes(conflicts: Sequence[Conflict], gateway: LlmGateway, context: ReviewContext) -> list[Advice]:
    undecided = [conflict for conflict in conflicts if conflict.settled_by == "person" and conflict.kind != "mark"]
    return [advice for conflict in undecided[:MAX_CONFLICTS] for advice in exchange(conflict, gateway, context)]


def exchange(conflict: Conflict, gateway: LlmGateway, context: ReviewContext) -> Iterator[Advice]:
    sides, fact = _sides(conflict.candidates, context), context.title(conflict.fact)
    if not 2 <= len(sides) <= MAX_SIDES:
        return
    sources = [fact, *(side.value for side in sides)]
    sources += [text for side in sides for quote in side.quotes for text in quote.values()]

    def ground(kind: messages.AdviceKind, text: str, cited: Sequence[_Side], value: str = "") -> Advice:
        text = re.sub(r"[\[【(（](A\d+(?:[,，、] ?A\d+)*)[]】)）]", _split_anchors, text)
        anchors = {key: evidence for side in cited for key, evidence in side.anchors.items()}
        used = list(dict.fromkeys(ANCHOR.findall(text)))
        if not set(used) <= anchors.keys() or any(side.anchors.keys().isdisjoint(used) for side in cited):
            raise Ungrounded("an anchor that leads nowhere, or a side with none")
        # The report replaces each anchor with its own evidence key, which may be longer.
        if len(ANCHOR.sub("[E000]", text)) > MAX_SUMMARY_CHARS or re.search(r"(?a)\bA\d", ANCHOR.sub("", text)):
            raise Ungrounded("too long, or a loose anchor")
        faithful(ANCHOR.sub(" ", text).strip(), *sources)
        text = ANCHOR.sub(lambda found: f"[A{used.index(found[1]) + 1}]", text)
        return Advice(kind, conflict.fact, text, value, tuple(anchors[key] for key in used))

    statements: list[dict[str, str]] = []

    def ask_side(side: _Side) -> Advice | None:
        data = {"fact": fact, "side": side.data, "said": statements}
        return gateway.ask(POSITION, data, lambda answer: ground("position", answer.statement, [side], side.value))

    for side in sides:
        if position := ask_side(side):
            statements.append({"value": side.value, "statement": ANCHOR.sub("", position.text)})
            yield position
    data = {"fact": fact, "sides": [side.data for side in sides], "said": statements}
    if summary := gateway.ask(DISPUTE, data, lambda answer: ground("summary", answer.summary, sides)):
        yield summary


def _sides(candidates: Sequence[Candidate], context: ReviewContext) -> list[_Side]:
    """The sides, unscored and unranked, so that the model is not led and new weights need no new request."""
    sides: list[_Side] = []
    for candidate in sorted((c for c in candidates if c.value is not None), key=lambda c: str(c.value)):
        cited = [(b, e) for b in candidate.backing for e in b.evidence if not isinstance(e, Intervention)]
        cited = sorted(cited, key=lambda each: (each[0].source, str(each[0].dated), _text(each[1])))[:MAX_QUOTES]
        keyed = {f"A{n}": each for n, each in enumerate(cited, 1 + sum(len(side.anchors) for side in sides))}
        quotes = [
            {"anchor": f"[{key}]", "source": backing.source, "dated": str(backing.dated or ""), "text": _text(evidence)}
            for key, (backing, evidence) in keyed.items()
        ]
        if keyed:
            anchors = {key: evidence for key, (_, evidence) in keyed.items()}
            sides.append(_Side(context.scope({}).show(candidate.value), anchors, quotes))
    return sides


def _text(evidence: Evidence) -> str:
    return evidence.text if isinstance(evidence, Spot) else ""


def _split_anchors(found: re.Match[str]) -> str:
    return "".join(f"[{key}]" for key in re.findall(r"A\d+", found[1]))
