"""Where a paper affirms or denies the pack's signs."""

from collections.abc import Iterable

from agents.document_parser.structure.options import chosen_options, without_unchosen
from agents.document_parser.structure.pair import Pair
from agents.protocol.messages import Mention
from agents.protocol.passage import Passage
from policy_kb.pack_format.model import Pack


def mentions(body: Passage, pairs: Iterable[Pair], pack: Pack) -> tuple[Mention, ...]:
    """In its sentences, and in each label with the value beside it."""
    answered = (_line(pair.label, chosen_options(pair.value)) for pair in pairs if pair.label and pair.value)
    text = Passage.joined([without_unchosen(body).ended(), *answered])
    found = {
        (name, stance): text[start:end].spot()
        for name, sign in pack.signs.items()
        for stance, start, end in reversed(sign.find(text.text))
    }
    return tuple(Mention(name, stance == "affirmed", spot) for (name, stance), spot in found.items())


def _line(label: Passage, value: Passage) -> Passage:
    return Passage.joined([Passage(label.text + ":", (*label.places, label.places[-1])), value]).ended()
