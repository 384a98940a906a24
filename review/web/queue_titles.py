"""The titles of the queue's matters and checks in the page's language, whichever a review was recorded in."""

from dataclasses import dataclass

from policy_kb.pack_format.model import Matter, Pack
from policy_kb.text import Language
from review.store.worklist import NO_MATTER, WorklistRow


@dataclass(frozen=True)
class QueueTitles:
    pack: Pack
    language: Language

    def matter(self, key: str, recorded: str) -> str:
        """A matter of another pack keeps its recorded title."""
        return matter.title[self.language] if (matter := self._matter(key)) else recorded

    def check(self, line: WorklistRow) -> str:
        """The check behind the line's reason, if that reason is in the other language."""
        if line.language == self.language or (matter := self._matter(line.matter)) is None:
            return ""
        titles = {rule.check: rule.title for rule in matter.checks} | {j.check: j.title for j in matter.judgements}
        return titles[line.reason_check][self.language] if line.reason_check in titles else ""

    def _matter(self, key: str) -> Matter | None:
        return self.pack.matter_for(()) if key == NO_MATTER else self.pack.matters.get(key)
