"""BM25 over every provision. It is derived from the base, and built again whenever it is missing or stale."""

import hashlib
import json
import os
import re
import shutil
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any

import bm25s
import rjieba
from numpy.typing import NDArray

from policy_kb.statutes.database import KnowledgeBase
from policy_kb.statutes.statute import Provision, Statute
from policy_kb.text import HAN, fold

MAX_INDEXED_CHARS = 3_000  # of one provision: an annex's long table adds nothing but bulk
_RUN = re.compile(f"[{HAN}]+|[a-z0-9]+")


@dataclass(frozen=True)
class Index:
    bm25: Any
    entries: list[tuple[str, str]]  # each row's statute and provision

    @classmethod
    def of(cls, base: KnowledgeBase) -> "Index":
        code = hashlib.sha256(Path(__file__).read_bytes()).hexdigest()
        folder = base.folder / f"index-{base.digest[:12]}-{code[:6]}"
        if not folder.is_dir():
            _build(base, folder)
        entries = [(statute, key) for statute, key in json.loads((folder / "entries.json").read_bytes())]
        return cls(bm25s.BM25.load(folder, mmap=True, show_progress=False), entries)

    def scores(self, text: str) -> NDArray[Any]:
        """Each provision's score for a text. A repeated word counts once."""
        ids = self.bm25.get_tokens_ids(list(dict.fromkeys(tokens(text))))
        scores: NDArray[Any] = self.bm25.get_scores_from_ids(ids)
        return scores


def tokens(text: str) -> Iterator[str]:
    """Words, and pairs of characters for wherever a question and a statute cut their words differently."""
    for run in _RUN.findall(fold(text).lower()):
        yield from (f"={word}" for word in rjieba.cut(run) if len(word) > 1)
        yield from () if run.isascii() else map("".join, pairwise(run))


def searchable(base: KnowledgeBase) -> Iterator[tuple[Statute, Provision]]:
    for statute in base.statutes.values():
        yield from ((statute, provision) for provision in base.provisions(statute) if provision.number)


def _build(base: KnowledgeBase, folder: Path) -> None:
    vocabulary: dict[str, int] = {}
    entries, rows = [], []
    for statute, provision in searchable(base):
        entries.append((statute.id, provision.key))
        words = tokens(f"{re.sub('第.{1,4}[编章节]', ' ', provision.chapter)} {provision.text[:MAX_INDEXED_CHARS]}")
        rows.append([vocabulary.setdefault(word, len(vocabulary)) for word in words])
    # Statutes' long articles are long because they list many cases, not because they ramble.
    bm25 = bm25s.BM25(k1=1.2, b=0.5)
    bm25.index(bm25s.tokenization.Tokenized(rows, vocabulary), show_progress=False)
    bm25.save(draft := folder.with_name(f".index-{os.getpid()}"), show_progress=False)
    (draft / "entries.json").write_text(json.dumps(entries))
    for stale in base.folder.glob("index-*"):
        shutil.rmtree(stale, ignore_errors=True)
    draft.rename(folder)
