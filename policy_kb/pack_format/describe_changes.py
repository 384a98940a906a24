"""An overlay's changes as lines to read: where each is, what went and what came."""

from collections.abc import Iterable, Iterator
from typing import Any

from policy_kb.pack_format.merge import SWITCHED_OFF
from policy_kb.pack_format.model import Change

_WIDTH = 100  # a longer value is given a part to a line


def describe(changes: Iterable[Change]) -> Iterator[str]:
    by_place: dict[tuple[str, ...], list[Change]] = {}
    for change in changes:
        by_place.setdefault(change.names, []).append(change)
    for names, group in by_place.items():
        file, place = group[0].origin
        off = names[-1] == SWITCHED_OFF
        yield f"{' > '.join(names[:-1] if off else names)}  ({file.path.name}:{file.line(place)})"
        for change in group:
            if off:
                yield f"  switched off: {_flow(change.after)}" if change.after else "  switched on again"
                continue
            for sign, value in (("-", change.before), ("+", change.after)):
                yield from (f"  {sign} {line}" for line in ([] if value is None else _lines(value)))


def _lines(value: Any) -> list[str]:
    if len(text := _flow(value)) <= _WIDTH or not isinstance(value, dict | list):
        return [text]
    if isinstance(value, list):
        return [("  " if n else "· ") + line for item in value for n, line in enumerate(_lines(item))]
    lines = []
    for key, part in value.items():
        within = _lines(part)
        lines += [f"{key}: {within[0]}"] if len(within) == 1 else [f"{key}:", *(f"  {line}" for line in within)]
    return lines


def _flow(value: Any) -> str:
    match value:
        case dict():
            return "{" + ", ".join(f"{key}: {_flow(part)}" for key, part in value.items()) + "}"
        case list():
            return "[" + ", ".join(map(_flow, value)) + "]"
        case bool() | None:
            return {True: "true", False: "false", None: "null"}[value]
    return " ".join(str(value).split())
