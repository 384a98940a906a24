"""All that one paper states: in its table, under its labels, in its sentences, and with no label at all."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from agents.document_parser.extraction.classify import DocumentPages
from agents.document_parser.extraction.key_values import Concern, Form
from agents.document_parser.extraction.labels import Labels
from agents.document_parser.extraction.named_fields import given_claim, with_named_labels
from agents.document_parser.extraction.sentences import Prose, running_text
from agents.document_parser.extraction.tables import table_rows
from agents.document_parser.extraction.typed_values import unit_in
from agents.document_parser.extraction.unlabelled import unlabelled_claim
from agents.document_parser.extraction.value_owners import Owner, OwnerWords, owners
from agents.document_parser.extraction.warning_signs import mentions
from agents.document_parser.structure.options import without_unchosen
from agents.document_parser.structure.pair import Pair
from agents.document_parser.structure.pairs import pairs_of
from agents.protocol.messages import Claim, Intervention, Mention
from agents.protocol.passage import Passage
from policy_kb.pack_format.document_schema import PaperKind
from policy_kb.pack_format.model import Pack


@dataclass(frozen=True)
class Statements:
    claims: Mapping[str, Claim]
    rows: tuple[Mapping[str, Claim], ...]
    body: Passage
    of_others: frozenset[object]  # the names and numbers that it gives as an agent's, a relative's or a handler's
    mentions: tuple[Mention, ...]


def statements_of(
    document: DocumentPages,
    kind: PaperKind,
    pack: Pack,
    concern: Concern | None,
    parties: Mapping[str, str],
    decisions: Sequence[Intervention] = (),
) -> Statements:
    """`parties` are the names that the other papers give, and `decisions` are reviewers' on this paper's fields."""
    columns = [*kind.columns, *kind.more_columns]
    headings = Labels.of(columns, with_named_labels(pack, decisions) if decisions else pack)
    rows, pages = table_rows(document.pages, headings) if kind.columns else ([], document.pages)
    words, whose, standing = OwnerWords.of(pack.conventions), dict[Pair, Owner](), pack.standings[kind.standing]
    for page in pages:
        # A title is full of key words, and is no label.
        pairs = pairs_of([block for row in page for block in row if block not in document.titles])
        for pair, owner in owners(pairs, words).items():
            whose[pair] = "applicant" if owner == "office" and not standing.own_word else owner
    unit = next(filter(None, (unit_in(row, pack.conventions) for page in pages for row in page)), "")
    form = Form(whose, Labels.of(kind.fields, pack), concern, unit, len(pages))
    claims, lines = form.claims(kind.fields), [row for page in pages for row in page]
    for action in (action for action in decisions if action.subject in pack.fields):
        is_column = action.kind == "name_field" and any(action.subject in row for row in rows)
        if not is_column and (given := given_claim(action, pack.fields[action.subject], list(whose), lines, unit)):
            # The same words are not also the value of the field that they were taken for.
            claims = {n: c for n, c in claims.items() if not _is_same_place(c, given)} | {action.subject: given}

    body = Passage.joined(map(running_text, pages))
    foreign = [pair for pair, owner in whose.items() if owner == "office" or (owner == "other" and pair.row)]
    parties = {**parties, **parties_in(claims, pack)}
    prose = Prose(without_unchosen(_without(body, foreign)), kind, pack, words, concern, parties)
    for name in kind.stated():
        spec = pack.fields[name]
        if name not in claims or not (claims[name].value is not None or claims[name].leaning or claims[name].corrected):
            found = prose.claim(name, labelled=name in kind.fields and name not in claims and not form.is_blank(name))
            if spec.unlabelled and name in kind.fields and (found is None or found.value is None):
                found = unlabelled_claim(prose.text, spec, whose, words) or found
            claims |= {name: found} if found else {}

    # A payroll for one month or one person says so once, above its table. A pay slip has no table at all.
    shared = {column: claims[column] for column in columns if column in claims}
    entries = [shared | row for row in rows] or [shared] * (shared.keys() >= set(kind.columns) > set())
    people = [name for name, spec in pack.fields.items() if spec.personal and spec.type in ("person", "id_number")]
    others = Form(whose, Labels.of(people, pack))
    # An award also recites what each side merely alleged.
    said = prose.unskipped_text() if standing.recites_allegations else body
    of_others = frozenset(claim.value for name in people for claim in others.of_others(name))
    return Statements(claims, tuple(entries), body, of_others, mentions(said, whose if said is body else (), pack))


def parties_in(claims: Mapping[str, Claim], pack: Pack) -> dict[str, str]:
    named = ((claims[name].value, word) for name, word in pack.conventions.parties.items() if name in claims)
    return {str(value): word for value, word in named if value}


def _is_same_place(read: Claim, given: Claim) -> bool:
    return not read.corrected and (read.evidence, read.value) == (given.evidence, given.value)


def _without(body: Passage, pairs: Iterable[Pair]) -> Passage:
    places = {(id(block), n) for pair in pairs for block, n in (*pair.label.places, *pair.value.places)}
    return body.only(k for k, (b, n) in enumerate(body.places) if (id(b), n) not in places or body.text[k] == "\n")
