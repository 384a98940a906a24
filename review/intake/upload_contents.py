"""Divides the files of an upload into submissions. They are laid out in a scratch folder as an inbox is."""

import re
import shutil
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath
from typing import BinaryIO, NamedTuple

from agents.document_parser.formats.named_file import File, is_litter
from agents.protocol.blocks import Locator, Problem
from policy_kb.errors import UsageError
from policy_kb.pack_format.model import Pack
from review.errors import Refused
from review.intake import inbox

# Words by which people sort one person's papers, and which name nobody.
_SORTING_WORDS = re.compile(
    "材料|资料|附件|文件夹?|扫描件?|照片|图片|原件|复印件|电子版|正面|反面|证件|证明|申请|申报|表格?|其[他它]|补充|个人|本人|单位|新建"
    r"|(?<![a-z])(scan|photo|picture|image|form|paper|document|attachment|receipt|original|other|front|back|id)s?(?![a-z])"
)
_NO_LETTERS = re.compile(r"[\W\d_]")


@dataclass(frozen=True)
class UploadRequest:
    files: list[tuple[str, BinaryIO]]  # by their paths
    name: str = ""  # of the one submission; by default its folder's or its zip's
    several: bool | None = False  # None leaves it to a guess
    resubmission: bool = False


class Bundle(NamedTuple):
    """The files of one submission. Its name is empty if it was given none and has no folder."""

    name: str
    paths: list[str]
    parts: Callable[[], Iterable[File | Problem]]


class Contents(NamedTuple):
    several: bool
    bundles: list[Bundle]
    loose: list[str]  # files that belong to no submission


@contextmanager
def contents_of(request: UploadRequest, pack: Pack) -> Iterator[Contents]:
    with tempfile.TemporaryDirectory(prefix="upload-") as scratch:
        top, name = _write_files(request.files, Path(scratch)), request.name.strip()
        if request.several:
            yield _several(top)
        elif request.several is None and (guessed := _if_inbox(top, pack)) and not name:
            yield guessed
        else:
            own = "" if top == Path(scratch) else top.name if top.is_dir() else top.stem
            yield Contents(False, [_bundle(inbox.InboxEntry(name or own, top))], [])


def is_inbox(names: list[str], loose: int, titles: Iterable[str]) -> bool:
    """Subfolders are different people's, unless files lie beside them or they are named after papers."""
    known = [_NO_LETTERS.sub("", title.lower()) for title in titles]

    def names_papers(name: str) -> bool:
        rest = _NO_LETTERS.sub("", _SORTING_WORDS.sub("", name.lower()))
        if not rest:
            return bool(_SORTING_WORDS.search(name.lower()))  # a bare number may well be a submission's
        return len(rest) > 1 and any(rest in title or title in name.lower() for title in known)

    return len(names) > max(1, loose) and 2 * sum(map(names_papers, names)) < len(names)


def _if_inbox(top: Path, pack: Pack) -> Contents | None:
    try:
        contents = _several(top)
    except Refused as refusal:
        if refusal.key == "unopened":
            raise
        return None
    titles = [title for kind in pack.papers.values() for title in (kind.title["zh"], kind.title["en"])]
    return contents if is_inbox([bundle.name for bundle in contents.bundles], len(contents.loose), titles) else None


def _several(top: Path) -> Contents:
    if top.is_file():
        return zipped_inbox(top)
    try:
        found, loose = inbox.inbox_entries(top)
    except UsageError as error:
        raise Refused("invalid", "no_submissions") from error
    return Contents(True, list(map(_bundle, found)), loose)


def _bundle(entry: inbox.InboxEntry) -> Bundle:
    return Bundle(entry.name, [name or path.name for name, path in entry.paths([]).items()], entry.files)


def _write_files(files: list[tuple[str, BinaryIO]], folder: Path) -> Path:
    """Returns the one file or folder that was sent, or else the folder that holds them all."""
    for name, content in files:
        steps = name.replace("\\", "/").split("/")
        if not all(step.strip(". ") for step in steps) or ":" in steps[0][:2] or "\0" in name:
            raise Refused("invalid", "file_name", name=name)
        if is_litter("/".join(steps)):
            continue
        try:
            (path := folder.joinpath(*steps)).parent.mkdir(parents=True, exist_ok=True)
            target = path.open("xb")
        except (FileExistsError, NotADirectoryError) as error:
            raise Refused("invalid", "file_twice", name=name) from error
        except (OSError, UnicodeError, RecursionError) as error:
            raise Refused("invalid", "file_name", name=name[:200]) from error
        with target:
            shutil.copyfileobj(content, target)
    if not (entries := list(folder.iterdir())):
        raise Refused("invalid", "no_files")
    return entries[0] if len(entries) == 1 else folder


def zipped_inbox(path: Path) -> Contents:
    """A zip of a whole inbox, with or without the inbox's own folder around it."""
    found = list(inbox.files_in(path, ""))
    if len(found) == 1 and (problem := _fault(found[0], path)):
        raise Refused("invalid", "unopened", name=path.name, problem=problem)
    files = {part.name for part in found if isinstance(part, File)}
    parts = [(_path_parts(_name(part), files), part) for part in found]
    if len({steps[0] for steps, _ in parts}) == 1 and any(len(steps) > 2 for steps, _ in parts):
        parts = [(steps[1:], part) for steps, part in parts]
    held: dict[str, list[File | Problem]] = defaultdict(list)
    for steps, part in parts:
        if len(steps) > 1:
            held[steps[0]].append(_renamed(part, "/".join(steps[1:])))
        elif inbox.is_archive_name(steps[0]):  # it could not be opened, but is still somebody's
            held[steps[0]].append(_renamed(part, steps[0]))
    if not held:
        raise Refused("invalid", "no_submissions")
    names = inbox.distinct_names(list(held), set(filter(inbox.is_archive_name, held)), {})
    bundles = [Bundle(names[entry], list(map(_name, own)), own.copy) for entry, own in held.items()]
    return Contents(True, bundles, [steps[0] for steps, _ in parts if steps[0] not in held])


def _fault(only: File | Problem, archive: Path) -> Problem | None:
    """An archive that gives only itself could not be opened."""
    if isinstance(only, Problem):
        return only
    return Problem("damaged") if only.name == archive.name and inbox.is_archive_name(only.name) else None


def _path_parts(name: str, files: set[str]) -> tuple[str, ...]:
    """Splits a path. A document and its attachment make one part, since a document is no folder."""
    steps = PurePosixPath(name).parts
    last = next((n for n in range(len(steps)) if "/".join(steps[: n + 1]) in files), len(steps) - 1)
    return *steps[:last], "/".join(steps[last:])


def _name(part: File | Problem) -> str:
    return part.name if isinstance(part, File) else part.at.file


def _renamed(part: File | Problem, name: str) -> File | Problem:
    return replace(part, name=name) if isinstance(part, File) else replace(part, at=Locator(name))
