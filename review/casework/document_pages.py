"""A submission's files as the viewer's pages: real pages, pasted pictures, sheets and running text.

URLs, forms and CSS call such a page a "leaf".
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import groupby

from agents.protocol.blocks import Block, Locator, Problem, main_turn
from review.store.case_history import Revision
from review.store.database import Store
from review.store.parse_cache import readings_of


@dataclass(frozen=True, eq=False)
class DocumentPage:
    at: Locator
    sha256: str | None  # of its file, unless that could not even be opened
    blocks: Sequence[Block]
    problems: Sequence[Problem]  # its own, and those of the whole file
    turned: int | None = None  # by a reviewer

    @property
    def is_picture(self) -> bool:
        """A file that broke its reader is not drawn again."""
        undrawable = any(problem.kind in ("degraded", "unread_picture") for problem in self.problems)
        return bool(self.at.page or self.at.picture) and not undrawable

    @property
    def turn(self) -> int:
        return main_turn(self.blocks) if self.turned is None else self.turned

    @cached_property
    def notes(self) -> list[Block]:
        return [block for block in self.blocks if block.type == "mark"]

    @cached_property
    def lines(self) -> list[list[Block]]:
        """Rows of cells and lines of text, in reading order."""

        def line(block: Block) -> tuple[int, int, float]:
            return block.leaf, block.region, block.frame.top

        written = (block for block in self.blocks if block.type in ("text", "cell"))
        return [list(blocks) for _, blocks in groupby(sorted(written, key=line), key=line)]


@lru_cache(maxsize=4)
def document_pages(store: Store, revision: Revision) -> list[DocumentPage]:
    inputs = revision.read_inputs(store)
    files: dict[str, list[Block | Problem]] = defaultdict(list)
    for reading in readings_of(store, inputs):
        for part in list[Block | Problem]((*reading.blocks, *reading.problems)):
            files[part.at.file].append(part)
    hashes = {file.name: file.sha256 for file in inputs.files}
    turns = {action.place: int(action.value) for action in inputs.interventions if action.kind == "turn_page"}
    pages = (page for name, parts in files.items() for page in _of_file(name, hashes.get(name), parts))
    return [replace(page, turned=turns.get(page.at)) for page in pages]


def number_of(at: Locator, pages: Sequence[DocumentPage]) -> int | None:
    """The number, from 1, of the page that a place is on, or else of its file's first page."""
    own, wanted = [(n, page) for n, page in enumerate(pages, 1) if page.at.file == at.file], _key(at)
    return next((n for n, page in own if _key(page.at) == wanted), own[0][0] if own else None)


_Key = tuple[int | None, str | None, int | None]
_WHOLE: _Key = None, None, None


def _key(at: Locator) -> _Key:
    return at.page, at.sheet, at.picture


def _of_file(name: str, sha256: str | None, parts: list[Block | Problem]) -> Iterator[DocumentPage]:
    # A page on which nothing was read is shown too.
    last_page = max(part.at.page or 0 for part in parts)
    blocks: dict[_Key, list[Block]] = {(n, None, None): [] for n in range(1, last_page + 1)}
    problems = [part for part in parts if isinstance(part, Problem)]
    for part in parts:
        if isinstance(part, Block):
            blocks.setdefault(_key(part.at), []).append(part)
        elif _key(part.at) != _WHOLE:
            blocks.setdefault(_key(part.at), [])
    for key, own in (blocks or {_WHOLE: []}).items():
        at = Locator(name, page=key[0], sheet=key[1], picture=key[2])
        yield DocumentPage(at, sha256, own, [problem for problem in problems if _key(problem.at) in (key, _WHOLE)])
