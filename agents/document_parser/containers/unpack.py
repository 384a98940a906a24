"""Walks a file and all that is nested in it, naming each part and keeping to the caps."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from agents.document_parser.containers.detect import ARCHIVES, container_of
from agents.document_parser.containers.member import Totals
from agents.document_parser.containers.zip_archive import zip_members
from agents.document_parser.formats.named_file import File
from agents.document_parser.limits import within
from agents.protocol.blocks import Locator, Problem, Unreadable

Contents = list[tuple[str, bytes | Problem]]
# Opens any container but a zip. The libraries that do so can crash, so the caller chooses where they run.
Extract = Callable[[bytes, Totals], tuple[Contents, Totals]]


def unpacked(file: File, extract: Extract, depth: int = 0, totals: Totals | None = None) -> Iterator[File | Problem]:
    """The file itself unless it is an archive, and what is in it under names such as a.zip/b.pdf/c.xlsx."""
    container, totals = container_of(file.data), totals or Totals()
    if container not in ARCHIVES:
        yield file
    if container is None:
        return
    try:
        count, contents = _of_zip(file.data, totals) if container == "zip" else _of_other(file.data, totals, extract)
        if count:
            within("archive_depth", depth + 1)
        elif container in ARCHIVES:
            raise Unreadable("empty")
    except Unreadable as refusal:
        yield replace(refusal.problem, at=Locator(file.name))
        return
    seen = Counter[str]()
    for name, content in contents:
        steps = [step for step in name.replace("\\", "/").split("/") if step.strip(".")]
        if isinstance(content, bytes):
            steps = steps or ["unnamed"]
        path = "/".join(filter(None, [file.name, *steps]))
        seen[path] += bool(steps)
        # One name may be there twice, and evidence must say which of the two it is in.
        path += f" ({seen[path]})" if seen[path] > 1 else ""
        if isinstance(content, Problem):
            yield replace(content, at=Locator(path))
        else:
            yield from unpacked(File(path, content), extract, depth + 1, totals)


def _of_zip(data: bytes, totals: Totals) -> tuple[int, Iterable[tuple[str, bytes | Problem]]]:
    members = zip_members(data)
    totals.add(len(members), sum(member.size for member in members))
    return len(members), ((member.name, member.content()) for member in members)


def _of_other(data: bytes, totals: Totals, extract: Extract) -> tuple[int, Contents]:
    contents, after = extract(data, totals)
    totals.members, totals.megabytes = after.members, after.megabytes  # another process counts on a copy
    return len(contents), contents
