"""What a paper must be before it counts, and what any paper in a folder may give away."""

import re
from typing import Literal, Self

from pydantic import Field

from policy_kb.matching.negation import Stance, stance_at
from policy_kb.matching.word_lists import Lexicon, Words
from policy_kb.pack_format.document_schema import NOTHING, Pattern
from policy_kb.rules.schema import Condition, RuleCase
from policy_kb.text import Model, Text

Asks = Literal["substance", "subject", "issuer", "force", "sense"]
VALID_PAPERS = "materials.valid"  # the check that names the papers that did not count


class Gate(Condition):
    """A condition on `paper`. One that fails it satisfies no requirement and decides no fact."""

    gate: str
    asks: Asks  # a paper that fails on its subject is about something else, and is not even heard
    papers: tuple[str, ...] | None = None  # otherwise every kind; `form` stands for the matter's form
    for_each: None = None
    cases: tuple[RuleCase, ...] = ()


class Sign(Model):
    """Something that a paper of any kind, or of none, may say."""

    title: Text
    text_has: Words = Field(min_length=1)
    sentence_lacks: Words = ()
    any_stance: bool = False  # it counts wherever its words stand, denied or not
    words: Pattern = NOTHING
    unless: Pattern = NOTHING

    def compiled(self, lexicon: Lexicon) -> Self:
        patterns = {"words": lexicon.any_of(self.text_has), "unless": lexicon.any_of(self.sentence_lacks)}
        return self.model_copy(update=patterns)

    def find(self, text: str) -> list[tuple[Stance, int, int]]:
        """Each clause that affirms or denies it."""
        found = []
        for words in self.words.finditer(text):
            before, after = text[: words.start()], text[words.end() :]
            sentence = re.split("[。\n]", before)[-1] + words[0] + re.split("[。\n]", after, maxsplit=1)[0]
            stance = "affirmed" if self.any_stance else stance_at(text, *words.span())
            if stance and not self.unless.search(sentence):
                lead, rest = re.split("[,;。\n]", before)[-1], re.split("[,;。\n]", after, maxsplit=1)[0]
                found.append((stance, words.start() - len(lead), words.end() + len(rest)))
        return found
