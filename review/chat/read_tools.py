"""The tools that only read."""

import re
from collections import Counter
from datetime import date, datetime

from agents.protocol.review_json import Review
from agents.protocol.wording import Wording
from agents.report_composer.view_model import reasons
from policy_kb.library import Library
from policy_kb.pack_format.concepts import mentioned
from policy_kb.pack_format.model import Pack
from policy_kb.search import Search
from policy_kb.statutes.index import tokens
from policy_kb.text import Language, fold, has_han
from review.chat.intents import ON_POLICY
from review.chat.tool_types import ToolCall, ToolResult
from review.errors import Refused
from review.store.case_history import CaseHistory
from review.store.worklist import WorklistFilter

MAX_ITEMS, MAX_CLAUSES, EXCERPT_CHARS = 6, 3, 240
_STOP_WORDS = (
    r"\b(?:an?|the|is|are|was|be|do|does|has|have|can|may|must|what|when|who|where|how|why|which|it|its|that|this|there"
    r"|of|on|in|at|to|for|from|by|with|and|or|not?|one|about)\b"
)


def status(call: ToolCall, submission: str) -> ToolResult:
    return case_status(call, call.operations.case(call.actor, submission))


def case_status(call: ToolCall, case: CaseHistory) -> ToolResult:
    review = _review(call, case)
    why = [f"{reason.badge}{call.words('label.colon')}{reason.text}" for reason in reasons(review, call.words)]
    failure = [call.words("refusal.failed")] if case.failure else []
    return ToolResult([conclusion(case, review, call.words), *failure, *numbered(why, call.words, most=1)], case.id)


def why(call: ToolCall, submission: str) -> ToolResult:
    case = call.operations.case(call.actor, submission)
    review, words = _review(call, case), call.words
    flagged = [finding for finding in review.findings if finding.effect not in (None, "note")]
    clauses = {statement: f.source_reference for f in reversed(flagged) for statement in f.statements}
    # The report's reasons are the first few of each finding. The others follow, so that they are shown or counted.
    first = [reason.text for reason in reasons(review, words) if reason.text in clauses]
    statements = dict.fromkeys([*first, *clauses])
    found = [words("chat.because", statement=statement, clause=clauses[statement]) for statement in statements]
    return ToolResult([conclusion(case, review, words), *numbered(found or [words("meaning.pass")], words)], case.id)


def missing(call: ToolCall, submission: str) -> ToolResult:
    case = call.operations.case(call.actor, submission)
    review, words = _review(call, case), call.words
    defects = [f"{s} {f.remedy}" for f in review.findings if f.effect == "supplement" for s in f.statements]
    # A paper that is not known to be missing may still be, on a page that nobody could read.
    held = [words("chat.also_held")] if review.outcome == "manual" else []
    lines = [conclusion(case, review, words), *numbered(defects or [words("chat.no_defect")], words), *held]
    return ToolResult(lines, case.id)


def today(call: ToolCall) -> ToolResult:
    words, now = call.words, datetime.fromtimestamp(call.chat_state.clock())
    midnight = now.replace(hour=0, minute=0, second=0, microsecond=0)

    def count(wanted: WorklistFilter) -> Counter[str]:
        by_outcome = Counter[str]()
        for (_, outcome, *_), n in call.operations.counts(call.actor, wanted).items():
            by_outcome[outcome] += n
        return by_outcome

    received, still_open = count(WorklistFilter(received=midnight)), count(WorklistFilter("open"))
    outcomes = [f"{words(f'outcome.{outcome}')} {n}" for outcome, n in received.most_common()]
    signed_off = count(WorklistFilter("signed_off")).total()
    approved = count(WorklistFilter("approved", updated=midnight)).total()
    totals = words("chat.today", received=received.total(), approved=approved)
    queue = words("chat.queue", open=still_open.total(), held=still_open["manual"], signed_off=signed_off)
    return ToolResult([totals, words.listed(outcomes), queue])


def policy(call: ToolCall, question: str) -> ToolResult:
    """Quotes the relevant clauses and draws no conclusion, since applying a rule to somebody takes a review."""
    operations, words = call.operations, call.words
    library, day = operations.runner.resources(operations.setup).library, operations.settings.as_of or date.today()
    found = _articles(library, question, day, words) if library.base else _gists(library, question, day, words)
    return ToolResult([words("chat.clauses", day=day), *numbered(found, words)] if found else [words("chat.no_clause")])


def is_on_topic(text: str, pack: Pack) -> bool:
    """A pack's concepts may have no English terms, so in English two words of one clause's gist count as well."""
    in_english = not has_han(text) and any(len(words) > 1 for words in _shared_words(text, pack).values())
    return in_english or bool(mentioned(text, pack.concepts))


def task(call: ToolCall, number: int) -> ToolResult:
    found, here = call.chat_state.task(number), call.task.address
    if found is None or not (found.asked_by == call.actor.name or found.address.conversation == here.conversation):
        raise Refused("missing", "no_task", n=number)
    state = call.words("chat.progress", n=number, state=call.words(f"task.{found.state}"))
    return ToolResult([state, *(found.answer.lines if found.answer and found.state in ("succeeded", "failed") else ())])


def conclusion(case: CaseHistory, review: Review, words: Wording) -> str:
    whose = words.listed(list(filter(None, [review.matter_title, review.applicant])))
    outcome, stage = words(f"outcome.{review.outcome}"), words(f"chat.{case.stage}")
    return words("chat.conclusion", name=case.name, whose=whose, outcome=outcome, stage=stage)


def numbered(items: list[str], words: Wording, most: int = MAX_ITEMS) -> list[str]:
    shown = [f"{n}. {item}" if len(items[:most]) > 1 else item for n, item in enumerate(items[:most], 1)]
    return shown + [words("chat.more", n=len(items) - most)] * (len(items) > most)


def _review(call: ToolCall, case: CaseHistory) -> Review:
    return call.operations.review(case, call.words.language)


def _articles(library: Library, question: str, day: date, words: Wording) -> list[str]:
    def excerpt(text: str) -> str:
        return text if len(text) <= EXCERPT_CHARS else text[: EXCERPT_CHARS - 1] + "…"

    assert library.base
    hits = Search(library, library.base).find(question, day, MAX_CLAUSES)
    return [f"{words.provision(h.statute.title, h.provision.key)} {excerpt(h.provision.text)}" for h in hits]


def _shared_words(question: str, pack: Pack) -> dict[str, set[str]]:
    """By clause, the words that its gist shares with the question, in the question's language."""

    def stems(text: str) -> set[str]:
        return {word.removesuffix("s") for word in tokens(re.sub(_STOP_WORDS, " ", fold(text).lower()))}

    asked = stems(re.sub(ON_POLICY, " ", question, flags=re.IGNORECASE))
    language: Language = "zh" if has_han(question) else "en"
    return {name: asked & stems(clause.gist[language]) for name, clause in pack.clauses.items()}


def _gists(library: Library, question: str, day: date, words: Wording) -> list[str]:
    """Used when no statutes are imported. Ranks the pack's clauses by named concept, then by shared words."""
    pack = library.pack
    concepts = (pack.concepts[name] for name in mentioned(question, pack.concepts))
    named = {clause: 1 + 2 / n for concept in concepts for n, clause in enumerate(concept.clauses, 1)}
    shared = _shared_words(question, pack)
    spread = Counter(word for found in shared.values() for word in found)
    if not has_han(question):
        named |= {name: 0.5 for name, found in shared.items() if len(found) > 1}  # English words are seldom rare
    scores = {name: named.get(name, 0) + sum(1 / spread[word] for word in found) for name, found in shared.items()}
    current = (name for name in scores if pack.graph.in_force(name, day) and not pack.graph.displacement(name, day))
    best = sorted((name for name in current if scores[name] >= 0.5), key=lambda name: -scores[name])[:MAX_CLAUSES]

    def line(name: str) -> str:
        clause = pack.clauses[name]
        key = "chat.gist" if clause.verified else "chat.unverified"
        return words(key, clause=words.clause(name, pack.graph), gist=clause.gist[words.language])

    return list(map(line, best))
