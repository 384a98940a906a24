"""The usual mistakes in a YAML file, explained for someone who is not a programmer."""

import re

from pydantic_core import ErrorDetails

_IN_A_LINE = {
    r"^ *[\t\u3000]": "indent with plain spaces, not tabs or full-width ones",
    r"^[ -]*\w+：": "the colon after a key must be the English one",
    r"，\s*[a-z_]+:": "the comma between two keys must be the English one",
    r"^[ -]*[a-z_]+:[^ \t/]": "put a plain space after the key's colon",
    r"""^[ -]*\w+: (?:'[^']*' +[^'#\s]|"[^"]*" +[^"#\s]|[^'"{\[>|&#][^#]*: )""": "put the whole value in quotes",
    r"\b(?:zh|en): (?:\{|[^'\"{}]*\{)": "put a sentence that has braces in quotes",
}
_COMMA = "text with a comma needs quotes inside { }, and a number has no commas"
_EXPECTED = {
    "model_type": "expected keys with values, or {} for none",
    "dict_type": "expected keys with values, or {} for none",
    "tuple_type": "expected a list, such as [a, b]",
    "date_": "expected a date, such as 2025-01-31",
    "int_": "expected a number in plain figures, with no unit or % sign",
    "decimal_": "expected a number in plain figures, with no unit or % sign",
    "missing": "is missing",
}


def syntax_hint(content: bytes, line: int, problem: str) -> tuple[int, str]:
    """The line and advice for a syntax error. The parser often stops at the key after the mistake."""
    if not re.match("did not find|could not find|mapping values|found (character|a tab)", problem):
        return line, problem
    lines = dict(enumerate(content.decode(errors="replace").splitlines(), 1))
    above = (n for n in range(line - 1, 0, -1) if lines.get(n, "").strip()[:1] not in ("", "#"))
    for suspect in (line, next(above, line)):
        for mistake, advice in _IN_A_LINE.items():
            if re.search(mistake, lines.get(suspect, "")):
                return suspect, advice
    return line, f"{problem}; check the indentation, quotes and brackets here and just above"


def shape_hint(error: ErrorDetails) -> tuple[tuple[str | int, ...], str]:
    place, kind = error["loc"], error["type"]
    if place[-1:] == ("[key]",) and kind == "string_type":
        return place[:-2], f"'{error['input']}' is taken for a key; {_COMMA}"
    if kind == "extra_forbidden":
        return place, "unknown key" if error["input"] is not None else f"unknown key with no value; {_COMMA}"
    # Where a value may have several types, the error names the first that was tried.
    place = place[:-1] if place[-1:] == ("int",) else place
    usual = (text for start, text in _EXPECTED.items() if kind.startswith(start))
    return place, next(usual, error["msg"].removeprefix("Value error, "))
