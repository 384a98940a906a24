"""Values that stand in sentences, or with no label at all."""

import re
from collections.abc import Iterator, Mapping
from functools import cache

from agents.document_parser.extraction.claims import claim_in, merged
from agents.passage import Passage
from agents.protocol import Claim
from agents.reading import Block, Box
from policy_kb.papers import PLACEHOLDER, PaperField, PaperKind
from policy_kb.values.types import TYPES

FULL_LINE = 560  # of a page's 1000: print that reaches this far has wrapped
_SIGNATURE = re.compile(r"(?:[)章]|公司|中心|委员会|日期|时间):?$")


def running_text(rows: list[list[Block]]) -> Passage:
    """Lines that wrap are joined, even in the middle of a number; others end in a line break."""
    parts = []
    for row in rows:
        wraps = bool(row[0].glyphs) and row[-1].type == "text" and Box.around(b.frame for b in row).width > FULL_LINE
        wraps &= len(row) == 1 or not any(colon in row[-1].text for colon in ":：")
        for block, following in zip(row, [*row[1:], None], strict=True):
            passage = Passage.of(block)
            if following is None:
                joins = wraps and not passage.text.endswith("。")
            else:
                joins = block.type == "text" and not (passage.text[-1:].isdigit() and following.text[0].isdigit())
            parts.append(passage if joins else passage.ended())
    return Passage.joined(parts)


def sentence_claims(body: Passage, kind: PaperKind, fields: Mapping[str, PaperField]) -> dict[str, Claim]:
    text = kind.ignore.sub(lambda found: "\n" * len(found[0]), body.text) if kind.ignore else body.text
    claims: dict[str, Claim] = {}
    for sentence in kind.sentences:
        names = PLACEHOLDER.findall(sentence.pattern)
        matches = list(_expanded(sentence.pattern, tuple(fields[name].type for name in names)).finditer(text))
        for name in names:
            places = (body[slice(*match.span(name))] for match in matches if match[name])
            found = [claim for place in places if (claim := claim_in(place, fields[name]))]
            if found and (name not in claims or (claims[name].value is None and not fields[name].meanings)):
                # Dates in later sentences are about other things; meanings in them are about the same one.
                vague = [claim for claim in found if claim.value is None]
                claims[name] = merged(vague or found) if fields[name].meanings else found[0]
    return claims


def unlabelled_claim(body: Passage, spec: PaperField, taken: list[Claim]) -> Claim | None:
    """The one value of its type in the paper, or the last that has a line to itself, as a signing date has."""
    claims = [claim for place in _places(body, spec) if (claim := claim_in(place, spec))]
    spoken_for = {(claim.evidence, str(claim.value)) for claim in taken}
    claims = [claim for claim in claims if (claim.evidence, str(claim.value)) not in spoken_for]
    if spec.unlabelled == "own_line":
        return claims[-1] if claims else None
    return claims[0] if len({claim.value for claim in claims}) == 1 else None


def _places(body: Passage, spec: PaperField) -> Iterator[Passage]:
    for found in spec.value_type.find(body.text):
        last = body.places[found.end - 1]
        starts_block = body.places[found.start][1] == 0
        ends_block = last[1] == len(last[0].text) - 1
        if spec.unlabelled == "unique" or (
            ends_block and (starts_block or _SIGNATURE.search(body.text[: found.start][-8:]))
        ):
            yield body[found.start : found.end]


@cache
def _expanded(sentence: str, types: tuple[str, ...]) -> re.Pattern[str]:
    patterns = (r"[^。;\n]+?" if name == "text" else TYPES[name].pattern for name in types)
    return re.compile(PLACEHOLDER.sub(lambda found: f"(?P<{found[1]}>(?-i:{next(patterns)}))", sentence), re.I)
