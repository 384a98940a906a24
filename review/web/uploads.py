"""Uploads: laid out in a scratch folder as an inbox is, then reviewed in the background."""

import logging
import secrets
import shutil
import tempfile
import threading
from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from pathlib import Path, PurePosixPath
from typing import BinaryIO, Literal

from agents.document_parser.formats.named_file import File, is_litter
from agents.protocol.blocks import Locator, Problem
from agents.protocol.messages import Outcome
from policy_kb.errors import UsageError
from review.casework.operations import Actor, Operations
from review.errors import Refused
from review.intake import inbox

MAX_MEGABYTES, MAX_FILES, MAX_UNFINISHED, MAX_RECENT = 1000, 5000, 10, 200
UploadState = Literal["waiting", "reading", "reviewed", "refused"]
FileSource = Callable[[], Iterable[File | Problem]]


@dataclass
class UploadItem:
    name: str
    state: UploadState = "waiting"
    submission: int | None = None
    outcome: Outcome | None = None
    refusal: Refused | None = None


@dataclass(frozen=True)
class Upload:
    by: str
    items: list[UploadItem]
    loose: list[str]  # files that belong to no submission
    id: str = field(default_factory=lambda: secrets.token_hex(6))
    at: datetime = field(default_factory=lambda: datetime.now(UTC))

    @property
    def finished(self) -> int:
        return sum(item.state in ("reviewed", "refused") for item in self.items)

    @property
    def is_done(self) -> bool:
        return self.finished == len(self.items)


@dataclass(frozen=True)
class UploadRequest:
    files: list[tuple[str, BinaryIO]]  # by their paths
    name: str = ""  # of the one submission; by default its folder's or its zip's
    several: bool = False
    resubmission: bool = False


class Uploads:
    """Progress is kept in memory. What was reviewed is in the record, and sending it again changes nothing."""

    def __init__(self, operations: Operations) -> None:
        self._operations, self._threads = operations, ThreadPoolExecutor(operations.settings.at_once)
        self._recent, self._lock = deque[Upload](maxlen=MAX_RECENT), threading.Lock()

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)

    def of(self, actor: Actor) -> list[Upload]:
        """The actor's own uploads, the newest first."""
        actor.must_be("reviewer")
        return [upload for upload in self._recent.copy() if upload.by == actor.name]

    def admit(self, actor: Actor) -> None:
        """Refuses an actor with too many unfinished uploads. Call it before reading the body."""
        if sum(not upload.is_done for upload in self.of(actor)) >= MAX_UNFINISHED:
            raise Refused("conflict", "busy", n=MAX_UNFINISHED)

    def start(self, actor: Actor, request: UploadRequest) -> Upload:
        with ExitStack() as on_failure:
            folder = Path(on_failure.enter_context(tempfile.TemporaryDirectory(prefix="upload-")))
            top = _write_files(request.files, folder)
            found, loose = self._several(top) if request.several else (_one(top, folder, request.name.strip()), [])
            scratch = on_failure.pop_all()
        upload = Upload(actor.name, list(map(UploadItem, found)), loose)
        self._recent.appendleft(upload)

        def tidy(_: object) -> None:
            with self._lock:
                if all(task.done() for task in tasks):
                    scratch.close()

        replacing = request.resubmission
        tasks = [self._threads.submit(self._review, actor, item, found[item.name], replacing) for item in upload.items]
        for task in tasks:
            task.add_done_callback(tidy)
        return upload

    def _review(self, actor: Actor, item: UploadItem, parts: FileSource, resubmission: bool) -> None:
        item.state = "reading"
        try:
            case = self._operations.submit(actor, item.name, parts(), resubmission).case
            item.submission, item.outcome, item.state = case.id, case.latest.outcome, "reviewed"
        except Refused as refusal:
            item.refusal, item.state = refusal, "refused"
        except Exception:
            logging.getLogger(__name__).exception("an upload could not be reviewed")
            item.refusal, item.state = Refused("conflict", "fault"), "refused"

    def _several(self, top: Path) -> tuple[dict[str, FileSource], list[str]]:
        if top.is_file():
            return _zipped(top)
        try:
            found, loose = inbox.inbox_entries(top, self._operations.settings.out)
        except UsageError as error:
            crowded = any(path.is_dir() or inbox.is_archive_name(path.name) for path in top.iterdir())
            raise Refused("invalid", "name" if crowded else "no_submissions") from error
        return {submission.name: submission.files for submission in found}, loose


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


def _one(top: Path, folder: Path, name: str) -> dict[str, FileSource]:
    if top == folder and not name:
        raise Refused("invalid", "unnamed")
    name = name or (top.name if top.is_dir() else top.stem)
    return {name: inbox.InboxEntry(name, top).files}


def _zipped(path: Path) -> tuple[dict[str, FileSource], list[str]]:
    """A zip of a whole inbox, with or without the inbox's own folder around it."""
    found = list(inbox.files_in(path, ""))
    files = {part.name for part in found if isinstance(part, File)}
    parts = [(_path_parts(_name(part), files), part) for part in found]
    if len(parts) == 1 and isinstance(problem := parts[0][1], Problem):
        raise Refused("invalid", "unopened", name=path.name, problem=problem)
    if len({steps[0] for steps, _ in parts}) == 1 and any(len(steps) > 2 for steps, _ in parts):
        parts = [(steps[1:], part) for steps, part in parts]
    held: dict[str, list[File | Problem]] = defaultdict(list)
    for steps, part in parts:
        if len(steps) > 1:
            held[steps[0]].append(_renamed(part, "/".join(steps[1:])))
    if not held:
        raise Refused("invalid", "no_submissions")
    return dict(_without_suffixes(held)), [steps[0] for steps, _ in parts if len(steps) == 1]


def _path_parts(name: str, files: set[str]) -> tuple[str, ...]:
    """Splits a path. A document and its attachment make one part, since a document is no folder."""
    steps = PurePosixPath(name).parts
    last = next((n for n in range(len(steps)) if "/".join(steps[: n + 1]) in files), len(steps) - 1)
    return *steps[:last], "/".join(steps[last:])


def _without_suffixes(held: dict[str, list[File | Problem]]) -> Iterator[tuple[str, FileSource]]:
    """As in an inbox, a zip beside its unpacked folder keeps its suffix."""
    for name, parts in held.items():
        stem = PurePosixPath(name).stem if inbox.is_archive_name(name) else name
        yield name if stem in held else stem, parts.copy


def _name(part: File | Problem) -> str:
    return part.name if isinstance(part, File) else part.at.file


def _renamed(part: File | Problem, name: str) -> File | Problem:
    return replace(part, name=name) if isinstance(part, File) else replace(part, at=Locator(name))
