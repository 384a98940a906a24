"""From a message to a request with every detail that its tool needs, or to the one question that is in the way."""

import time
from dataclasses import dataclass, replace
from datetime import date

from agents.llm.gateway import LanguageModel
from policy_kb.text import fold
from review.casework.operations import Actor, Operations
from review.chat.intents import ABOUT_ONE, IntentParser, result_in, said
from review.chat.llm_intent import guessed
from review.chat.messages import BotQuestion, Memory, Request
from review.chat.read_tools import on_the_subject
from review.chat.tools import TOOLS
from review.llm.budget import Budget
from review.llm.client import LlmClient

LLM_TIMEOUT_SECONDS = 10.0  # seconds


@dataclass(frozen=True)
class Interpreter:
    operations: Operations

    @property
    def model(self) -> LanguageModel | None:
        """A day's messages share its limits, and nobody waits long for a guess."""
        if (endpoint := self.operations.settings.llm) is None:
            return None
        hurried = replace(endpoint, timeout=min(endpoint.timeout, LLM_TIMEOUT_SECONDS))
        budget = Budget(self.operations.store, f"chat {date.today()}")
        return LlmClient(hurried, budget, time.monotonic() + LLM_TIMEOUT_SECONDS)

    def understand(self, text: str, actor: Actor, memory: Memory) -> Request | BotQuestion | None:
        pack, known = self.operations.pack, self.operations.directory(actor)
        listener = IntentParser(known, memory, lambda words: on_the_subject(words, pack))
        found = listener.understand(text)
        if found is None:
            text, language = said(text), self.operations.settings.language
            intent = guessed(text, known, pack, model, language) if text and (model := self.model) else None
            names = listener.named(text)[0]
            if intent in ABOUT_ONE or (names and intent is None):
                found = listener.about(intent or "status", names, {}, remembered=False)
            elif intent:
                found = Request(intent=intent, arguments={"question": text} if intent == "policy" else {})
        return self._completed(found, actor) if isinstance(found, Request) and found.intent in TOOLS else found

    def _completed(self, request: Request, actor: Actor) -> Request | BotQuestion:
        checks: dict[str, str] = {}
        if request.intent == "override":
            request, checks = self._override(request, actor)
        for name, field in TOOLS[request.intent].schema.model_fields.items():
            if field.is_required() and name not in request.arguments:
                return BotQuestion(request=request, lacks=name, choices=checks if name == "check" else {})
        return request

    def _override(self, request: Request, actor: Actor) -> tuple[Request, dict[str, str]]:
        """With the check that its words name, or else the only one in the way; and the checks to choose from."""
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
