"""Why an operation was not done."""

from typing import Literal

from agents.protocol.blocks import Problem
from agents.protocol.wording import Wording
from policy_kb.text import Language, Text
from review.store.inputs import shipped_wording

# Not allowed to this person; not there; no longer possible; wrong in itself.
RefusalKind = Literal["forbidden", "missing", "conflict", "invalid"]


class Refused(Exception):
    def __init__(self, kind: RefusalKind, key: str, /, **values: object) -> None:
        super().__init__(kind, key)
        self.kind, self.key, self.values = kind, key, values

    def say(self, language: Language) -> str:
        return self.worded(shipped_wording(language))

    def worded(self, words: Wording) -> str:
        """Titles and problems among its values follow the language too."""

        def shown(value: object) -> object:
            if isinstance(value, Text):
                return value[words.language]
            return words.problem(value) if isinstance(value, Problem) else value

        return words(f"refusal.{self.key}", **{name: shown(value) for name, value in self.values.items()})
