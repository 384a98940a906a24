"""Turns a message into a request with all of its tool's arguments, or into a question about a missing one."""

import time
from dataclasses import dataclass, replace
from datetime import date

from agents.llm.gateway import LanguageModel
from policy_kb.text import fold
from review.casework.operations import Actor, Operations
from review.chat.intents import SUBMISSION_INTENTS, IntentParser, result_in, without_mentions
from review.chat.llm_intent import guess_intent
from review.chat.messages import BotQuestion, Memory, Request
from review.chat.read_tools import is_on_topic
from review.chat.tools import TOOLS
from review.llm.budget import Budget
from review.llm.client import LlmClient

LLM_TIMEOUT_SECONDS = 10.0


@dataclass(frozen=True)
class Interpreter:
    operations: Operations

    @property
    def model(self) -> LanguageModel | None:
        """A day's messages share one token budget, and the timeout is short because a person is waiting."""
        if (endpoint := self.operations.settings.llm) is None:
            return None
        short_timeout = replace(endpoint, timeout=min(endpoint.timeout, LLM_TIMEOUT_SECONDS))
        budget = Budget(self.operations.store, f"chat {date.today()}")
        return LlmClient(short_timeout, budget, time.monotonic() + LLM_TIMEOUT_SECONDS)

    def understand(self, text: str, actor: Actor, memory: Memory) -> Request | BotQuestion | None:
        pack, known = self.operations.pack, self.operations.names(actor)
        parser = IntentParser(known, memory, lambda words: is_on_topic(words, pack))
        found = parser.understand(text)
        if found is None:
            text, language = without_mentions(text), self.operations.settings.language
            intent = guess_intent(text, known, pack, model, language) if text and (model := self.model) else None
            names = parser.split_names(text)[0]
            if intent in SUBMISSION_INTENTS or (names and intent is None):
                found = parser.about(intent or "status", names, {}, remembered=False)
            elif intent:
                found = Request(intent=intent, arguments={"question": text} if intent == "policy" else {})
        return self._fill_slots(found, actor) if isinstance(found, Request) and found.intent in TOOLS else found

    def _fill_slots(self, request: Request, actor: Actor) -> Request | BotQuestion:
        checks: dict[str, str] = {}
        if request.intent == "override":
            request, checks = self._override(request, actor)
        for name, field in TOOLS[request.intent].schema.model_fields.items():
            if field.is_required() and name not in request.arguments:
                return BotQuestion(request=request, lacks=name, choices=checks if name == "check" else {})
        return request

    def _override(self, request: Request, actor: Actor) -> tuple[Request, dict[str, str]]:
        """Fills in the check that the message names, or else the only flagged one. Also returns the choices."""
        operations, given = self.operations, dict(request.arguments)
        findings = operations.review(operations.case(actor, given["submission"]), operations.settings.language).findings
        words, flagged = given.pop("words", ""), [f for f in findings if f.effect and f.effect != "note"]
        labels = [(label, f.check) for f in findings for label in (f.check, fold(f.title).lower()) if label in words]
        if labels:
            label, given["check"] = max(labels, key=lambda pair: len(pair[0]))
            words = words.replace(label, " ")
        elif len(flagged) == 1:
            given.setdefault("check", flagged[0].check)
        if result := result_in(words):
            given["result"] = result
        choices = {f.check: f.title for f in flagged or findings if f.status != "not_applicable"}
        return Request(intent="override", arguments=given), choices
