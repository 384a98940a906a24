"""Asks the model for a message's intent when no rule matches. The model never picks a submission or a value."""

from collections.abc import Iterable
from pathlib import Path
from typing import Literal

from agents.llm.gateway import LanguageModel, LlmAnswer, LlmGateway, Prompt
from agents.llm.redaction import Redactor
from policy_kb.pack_format.model import Pack
from policy_kb.text import Language, fold
from review.store.worklist import WorklistName


class Guess(LlmAnswer):
    intent: Literal[
        "status", "why", "missing", "today", "policy", "recheck", "sign_off", "approve", "help", "small_talk", "none"
    ]


INTENT = Prompt(Path(__file__).with_name("intent.md"), Guess, max_tokens=30)


def guess_intent(
    text: str, known: Iterable[WorklistName], pack: Pack, model: LanguageModel, language: Language
) -> str | None:
    names = {fold(name): "NAME" for k in known for name in (k.name, k.applicant, *k.people) if len(name) > 1}
    gateway = LlmGateway(Redactor(names, pack.conventions.private), language, model)
    return gateway.ask(INTENT, {"message": text}, lambda guess: None if guess.intent == "none" else guess.intent)
