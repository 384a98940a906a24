"""Hashes of the installed code, by which the store knows that a reading or a review came from another release.

They depend on what the files say and not on where they lie, so moving a module or a checkout changes neither.
"""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from review.store.database import sha256

ROOT = Path(__file__).parents[2]
_PACKAGES = ("review", "agents", "policy_kb")
_IMPORT = re.compile(rf"from ((?:{'|'.join(_PACKAGES)})[\w.]*) import (\([^)]*\)|.*)\n")


@cache
def release_hash(root: Path = ROOT) -> str:
    """Of all the code, with its word lists, prompts and wording. Each review records its own pack and weights."""
    paths = (path for package in (*_PACKAGES, "report_templates") for path in (root / package).rglob("*"))
    return _hash(p for p in paths if p.suffix in (".py", ".yaml", ".md") and "packs" not in p.relative_to(root).parts)


@cache
def hash_with_imports(module: str, root: Path = ROOT) -> str:
    """Of a module and of every module of ours that it imports, however deep, even within a function."""
    found, names = set[Path](), [module]
    for name in names:  # it grows as imports are found
        stem, further = root.joinpath(*name.split(".")), [name.rpartition(".")[0] or name]
        for path in (path for path in (stem.with_suffix(".py"), stem / "__init__.py") if path.is_file()):
            found |= {path, *filter(Path.is_file, [path.with_suffix(".yaml")])}
            further += [f"{source}.{each}" for source, each in _imports(path.read_text("utf-8"))]
        names += set(further).difference(names)
    return _hash(found)


def _hash(paths: Iterable[Path]) -> str:
    """An import counts by the names that it brings in, and not by the module that they come from."""
    texts = (path.read_text("utf-8") for path in paths)
    parts = (" ".join([_IMPORT.sub("", text), *sorted(name for _, name in _imports(text))]) for text in texts)
    return sha256("\0".join(sorted(parts)).encode())[:16]


def _imports(text: str) -> list[tuple[str, str]]:
    return [(source, name) for source, names in _IMPORT.findall(text) for name in re.findall(r"\w+", names)]
