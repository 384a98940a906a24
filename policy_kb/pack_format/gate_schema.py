"""Gates, which a paper must pass to count, and signs, which are telling phrases that any paper may hold."""

from typing import Literal, Self

from pydantic import Field

from policy_kb.matching.negation import Stance, around, stance_at
from policy_kb.matching.word_lists import Lexicon, Words
from policy_kb.pack_format.document_schema import NOTHING, Pattern
from policy_kb.rules.schema import Condition, RuleCase, Switchable
from policy_kb.text import Model, Text

Asks = Literal["substance", "subject", "issuer", "force", "sense"]
VALID_PAPERS = "materials.valid"  # the check that names the papers that did not count


class Gate(Condition, Switchable):
    """A condition on `paper`. A paper that fails it satisfies no requirement and decides no fact."""

    gate: str
    asks: Asks  # a paper that fails a `subject` gate is about something else, and its claims are ignored
    papers: tuple[str, ...] | None = None  # otherwise every kind; `form` stands for the matter's form
    for_each: None = None
    cases: tuple[RuleCase, ...] = ()


class Sign(Model):
    """Something that any paper may say, even one of no known kind, such as that the claim is withdrawn."""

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
        """The stance and span of each clause that affirms or denies the sign."""
        found = []
        for words in self.words.finditer(text):
            before, after = around(text, *words.span(), "\n。")
            stance = "affirmed" if self.any_stance else stance_at(text, *words.span())
            if stance and not self.unless.search(before + words[0] + after):
                lead, rest = around(text, *words.span(), "\n。,;")
                found.append((stance, words.start() - len(lead), words.end() + len(rest)))
        return found
