"""Runs the examples that stand beside a pack's fields and kinds of paper, through the steps that a review takes."""

from collections.abc import Iterator
from dataclasses import replace

from agents.document_parser.extraction.assemble import assemble
from agents.document_parser.extraction.key_values import Form
from agents.document_parser.extraction.labels import Labels
from agents.document_parser.extraction.value_owners import OwnerWords, owners
from agents.document_parser.formats.word_model import Flow, WordCell, paragraphs
from agents.document_parser.structure.pairs import pairs_of
from agents.protocol.blocks import ParsedFile
from agents.protocol.messages import Claim
from policy_kb.pack_format.document_schema import FieldExample, PaperExample
from policy_kb.pack_format.model import Pack
from policy_kb.pack_format.run_cases import Remark
from policy_kb.values.types import Scalar, to_json


def count_examples(pack: Pack) -> int:
    return sum(len(entry.examples) for section in (pack.fields, pack.papers) for entry in section.values())


def failed_examples(pack: Pack) -> Iterator[Remark]:
    def remark(section: str, name: str, n: int, text: str) -> Remark:
        file, place = pack.origins[section, name]
        return Remark(*file.locate((*place, "examples", n)), f"{name}: {text}")

    for name, spec in pack.fields.items():
        for n, example in enumerate(spec.examples):
            if mistake := _mistake(_read_example(name, example, pack), example.gives):
                yield remark("fields", name, n, f"'{example.label}' with '{example.value}' {mistake}")
    for name, kind in pack.papers.items():
        for n, paper in enumerate(kind.examples):
            yield from (remark("papers", name, n, mistake) for mistake in _paper_mistakes(name, paper, pack))


def _read_example(name: str, example: FieldExample, pack: Pack) -> Claim | None:
    """Reads the example as one row of a ruled form."""
    row = Flow().table([WordCell([example.label], 0, 0), WordCell([str(example.value)], 0, 1)])
    pairs = [replace(pair, section=(example.section,)) if example.section else pair for pair in pairs_of(row)]
    return Form(owners(pairs, OwnerWords.of(pack.conventions)), Labels.of([name], pack)).claims([name]).get(name)


def _paper_mistakes(name: str, example: PaperExample, pack: Pack) -> Iterator[str]:
    paper = next(iter(assemble([ParsedFile.of(paragraphs(example.lines))], pack).papers), None)
    if (paper is not None and paper.kind == name) == example.is_not:
        yield f"'{example.lines[0]}' is taken for {paper.kind if paper else 'no known kind'}"
    elif paper:
        mistakes = ((field, _mistake(paper.claims.get(field), value)) for field, value in example.gives.items())
        yield from (f"'{example.lines[0]}': {field} {mistake}" for field, mistake in mistakes if mistake)


def _mistake(claim: Claim | None, expected: Scalar | None) -> str | None:
    found, wanted = (_format_value(value) for value in (claim.value if claim else None, expected))
    return None if found == wanted else f"gives {found}, expected {wanted}"


def _format_value(value: Scalar | None) -> str:
    return "nothing" if value is None else str(value).lower() if isinstance(value, bool) else str(to_json(value))
