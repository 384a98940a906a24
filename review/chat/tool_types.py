"""What a tool is given, and what it gives back."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from agents.protocol.wording import Wording
from policy_kb.text import Language
from review.casework.operations import Actor, Operations
from review.chat.messages import ChatTask
from review.chat.state import ChatState
from review.i18n import with_shipped_wording


@dataclass(frozen=True)
class ToolCall:
    operations: Operations
    chat_state: ChatState
    actor: Actor  # who asked; once it is confirmed, who confirmed
    task: ChatTask

    @property
    def words(self) -> Wording:
        return words(self.operations.settings.language)


@dataclass(frozen=True)
class ToolResult:
    lines: list[str]  # the conclusion first
    submission: int | None = None  # for the link to the workbench
    version: int | None = None  # of the submission; set only on a preview that needs confirming


@cache
def words(language: Language) -> Wording:
    return with_shipped_wording([Path(__file__).with_name("wording.yaml")], language)
