"""A vector for each provision, from a sentence-transformers model of the user's choice."""

import hashlib
import importlib.util
import os
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from policy_kb.errors import UsageError
from policy_kb.statutes.database import KnowledgeBase
from policy_kb.statutes.index import searchable

FILE = "vectors.npz"


@dataclass(frozen=True)
class Vectors:
    model: str
    matrix: NDArray[Any]  # a row for each of the index's

    @classmethod
    def of(cls, base: KnowledgeBase, model: str | None = None) -> "Vectors | None":
        """The vectors from the model given, or else from the one last used. Only new texts are encoded."""
        path = base.folder / FILE
        saved = dict(np.load(path)) if path.is_file() else {}
        # A folder must be found again from wherever the next search is run.
        model = str(Path(model).resolve()) if model and Path(model).is_dir() else model
        if not (model := model or str(saved.get("model", ""))):
            return None
        if (str(saved.get("model")), str(saved.get("base"))) == (model, base.digest):
            return cls(model, saved["matrix"])
        texts = [provision.text for _, provision in searchable(base)]
        hashes = [hashlib.sha256(f"{model}\n{text}".encode()).hexdigest()[:24] for text in texts]
        known = dict(zip(saved.get("hashes", ()), saved.get("matrix", ()), strict=True))
        new = {digest: text for digest, text in zip(hashes, texts, strict=True) if digest not in known}
        known |= dict(zip(new, _encode(model, list(new.values())), strict=True)) if new else {}
        matrix = np.array([known[digest] for digest in hashes], np.float32)
        draft = path.with_name(f".{os.getpid()}.npz")
        np.savez(draft, model=model, base=base.digest, hashes=hashes, matrix=matrix)
        draft.replace(path)
        return cls(model, matrix)

    def scores(self, text: str) -> NDArray[Any]:
        return np.asarray(self.matrix @ _encode(self.model, [text])[0])


def _encode(model: str, texts: list[str]) -> NDArray[Any]:
    return np.asarray(_model(model).encode(texts, normalize_embeddings=True, show_progress_bar=False))


@cache
def _model(name: str) -> Any:
    if importlib.util.find_spec("sentence_transformers") is None:
        raise UsageError("vectors need policy-review with the extra 'vectors'; --no-vectors searches without them")
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    os.environ.setdefault("HF_HUB_DISABLE_PROGRESS_BARS", "1")
    from sentence_transformers import SentenceTransformer

    try:
        return SentenceTransformer(name, device="cpu")
    except Exception as error:  # the hub's client lets its HTTP library's own errors through
        raise UsageError(f"--vectors: cannot load '{name}': {str(error).strip().splitlines()[0]}") from error
