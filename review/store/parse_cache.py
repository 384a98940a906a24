"""The cache of parsed files ("readings"), keyed by file content and reader so that no file is read twice."""

from functools import lru_cache

import sqlalchemy as sa
from pydantic import TypeAdapter

from agents.protocol.blocks import Locator, ParsedFile
from review.store.code_hash import hash_with_imports
from review.store.database import Store, sha256
from review.store.inputs import FileWithReading, Inputs
from review.store.tables import readings

READER = "agents.document_parser.reader"
_JSON = TypeAdapter(ParsedFile)


def reader_hash(ocr: dict[str, str]) -> str:
    """Another engine, other models, or any change to the code that reads makes earlier readings stale."""
    return sha256(f"{sorted(ocr.items())}{hash_with_imports(READER)}".encode())


def cached_reading(store: Store, file: str, reader: str) -> str | None:
    found = store.rows(sa.select(readings.c.reading).filter_by(file=file, reader=reader))
    return found[0].reading if found else None


def save_reading(store: Store, reading: ParsedFile, file: str, reader: str | None) -> str:
    """Returns the reading's hash. With no `reader` it is not cached, and the next run tries the file again."""
    digest = store.put(_JSON.dump_json(reading, exclude_defaults=True))
    if reader is None:
        return digest
    with store.engine.begin() as conn:
        row = {"file": file, "reader": reader, "reading": digest}
        conn.execute(store.insert(readings).on_conflict_do_nothing(), row)
    return cached_reading(store, file, reader) or digest  # of two that read at once, the first counts


def readings_of(store: Store, inputs: Inputs) -> list[ParsedFile]:
    """A file that was sent twice counts once."""
    first = {file.sha256: file for file in reversed(inputs.files)}
    distinct = (file for file in inputs.files if first[file.sha256] is file)
    turned = {action.place: action.against for action in inputs.interventions if action.kind == "turn_page"}

    def reading_of(file: FileWithReading) -> ParsedFile:
        reading = load_reading(store, file.reading, file.name)
        for page, digest in turned.items():
            if page and digest and page.file == file.name:
                reading = _with_page(reading, page, load_reading(store, digest, file.name))
        return reading

    return [*map(reading_of, distinct), ParsedFile(problems=inputs.problems)]


def _with_page(reading: ParsedFile, page: Locator, again: ParsedFile) -> ParsedFile:
    blocks = tuple(block for block in reading.blocks if block.at.whole_page != page)
    problems = tuple(problem for problem in reading.problems if problem.at.whole_page != page)
    return ParsedFile(blocks + again.blocks, problems + again.problems)


@lru_cache(maxsize=16)
def load_reading(store: Store, digest: str, name: str) -> ParsedFile:
    return _JSON.validate_json(store.get(digest)).named(name)
