"""Why an operation was not done."""

from typing import Literal

from policy_kb.text import Language
from review.store.inputs import shipped_wording

# Not allowed to this person; not there; no longer possible; wrong in itself.
RefusalKind = Literal["forbidden", "missing", "conflict", "invalid"]


class Refused(Exception):
    def __init__(self, kind: RefusalKind, key: str, /, **values: object) -> None:
        super().__init__(kind, key)
        self.kind, self.key, self.values = kind, key, values

    def say(self, language: Language) -> str:
        return shipped_wording(language)(f"refusal.{self.key}", **self.values)
