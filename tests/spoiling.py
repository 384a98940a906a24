"""Spoils one thing in a sound submission, and says which outcomes would then do harm."""

import random
import re
import sqlite3
from contextlib import closing
from dataclasses import replace
from typing import NamedTuple

from agents.protocol.blocks import Block, Locator, ParsedFile
from policy_kb.values.seal_text import SealText
from tests.helpers import reviewed, scan, typed
from tests.sound_submissions import AS_OF, COLUMNS, MATTERS, Sheet, Submission

DAY = r"20\d\d-\d\d-\d\d"


class Spoilt(NamedTuple):
    kind: str
    what: str
    submission: Submission
    harmful: frozenset[str]


def outcome(submission, database):
    database.unlink(missing_ok=True)
    with closing(sqlite3.connect(database)) as link, link:
        link.execute("PRAGMA synchronous = OFF")
        for table, columns in COLUMNS.items():
            link.execute(f"CREATE TABLE {table} ({columns.replace(' ', ', ')}, updated_at)")
        for row in submission.rows:
            link.execute(f"INSERT INTO {row.table} VALUES ({', '.join('?' * len(row.cells))})", [*row.cells.values()])
    papers = {name: _reading(sheet) for name, sheet in submission.papers.items()}
    return reviewed(papers, f"sqlite:///{database}", as_of=AS_OF, pack=submission.pack)[0].outcome


def _reading(sheet):
    reading = scan(*sheet.lines, seal=sheet.seal) if sheet.seal else typed(*sheet.lines)
    if sheet.stamp is None:
        return reading
    stamp = Block("seal", sheet.stamp, Locator(page=1), scanned=True, lettering=SealText(()))
    return ParsedFile((*reading.blocks, stamp))


def spoilt(seed):
    """The seeds take the matters in turn, and each kind of damage is as likely as any other."""
    rng = random.Random(seed)
    sound = MATTERS[seed % len(MATTERS)](rng)
    ways = [*_of_papers(sound, rng), *_of_rows(sound, rng)]
    kind = rng.choice(sorted({way.kind for way in ways}))
    return sound, rng.choice([way for way in ways if way.kind == kind])


def _of_papers(sound, rng):
    english = sound.pack == "expenses"
    for name, sheet in sound.papers.items():
        harmful = frozenset({"pass"} if sheet.needed else ())
        for kind, changed in _changed_sheets(sheet, sound, english, rng):
            if changed != sheet:
                papers = {key: each for key, each in (sound.papers | {name: changed}).items() if each}
                yield Spoilt(kind, f"{name}: {changed}", replace(sound, papers=papers), harmful)
        twice = replace(sound, papers=sound.papers | {"copy": sheet})
        yield Spoilt("duplicate a paper", name, twice, frozenset({"reject"}))
    words = (
        ["I withdraw my claim."] if english else ["现撤回此前提交的申请。", "上次交的材料请先不要处理，本人另有打算。"]
    )
    note = Sheet(("Note" if english else "声明", rng.choice(words)))
    yield Spoilt(
        "add a withdrawal", str(note), replace(sound, papers=sound.papers | {"note": note}), frozenset({"pass"})
    )


def _changed_sheets(sheet, sound, english, rng):
    def written(change):
        return replace(sheet, lines=tuple(map(change, sheet.lines)))

    def swapped(names):
        pattern = "|".join(names) or "(?!)"
        changed = written(lambda line: re.sub(pattern, lambda found: names[found[0]], line))
        return replace(changed, seal=names.get(sheet.seal, sheet.seal))

    title, *rest = sheet.lines
    yield "drop a paper", None
    yield "swap the person", swapped(sound.whose)
    yield "swap the employer", swapped(sound.where)
    labels = (found[0] for line in rest if (found := re.match(r"[^：:,]+[：:]", line)))
    yield "blank a paper", replace(sheet, lines=(title, *labels))
    if sheet.denial:
        yield "deny", replace(sheet, lines=(*sheet.lines[:-1], *sheet.denial))
    word, cells = "VOID" if english else "作废", "," * title.count(",")
    yield "void", replace(sheet, lines=(*sheet.lines, word + cells))
    yield "void", replace(sheet, lines=(f"{title.rstrip(',')} ({word}){cells}", *rest))
    if sheet.seal:
        yield "void", replace(sheet, stamp=word)
        yield "seal by another", replace(sheet, seal="虚构县红旗机械厂")
    yield "misdate", written(lambda line: re.sub(DAY, "2027-03-09", line) if re.search("日期|Date", line) else line)


def _of_rows(sound, rng):
    for n, row in enumerate(sound.rows):

        def instead(kind, rows, needed, n=n):
            changed = replace(sound, rows=[*sound.rows[:n], *rows, *sound.rows[n + 1 :]])
            return Spoilt(
                kind, str(rows or f"no {sound.rows[n]}"), changed, frozenset({"reject", *["pass"] * bool(needed)})
            )

        def having(row=row, **cells):
            return replace(row, cells=row.cells | cells)

        yield instead("drop a row", [], row.proves)
        yield instead("duplicate a row", [row, row], False)
        yield instead("make a row stale", [having(updated_at="2024-01-05")], False)
        for column, value in row.cells.items():
            needed = column in row.proves
            if value is not None:
                yield instead("blank a cell", [having(**{column: None})], needed)
            if column in ("insurance", "end_reason", "size_class") and value:
                yield instead("recode a cell", [having(**{column: rng.choice(["110", "07", "X"])})], needed)
            if re.search("_(date|month|on)$", column):
                placeholder = rng.choice(["1900-01-01", "9999-12-31", "0000-00-00"])
                yield instead("put a placeholder", [having(**{column: placeholder})], needed)
        for start, end in (("first_month", "last_month"), ("start_date", "end_date")):
            if row.cells.get(end) and row.cells[start] != row.cells[end]:
                turned = having(**{start: row.cells[end], end: row.cells[start]})
                yield instead("reverse a span", [turned], end in row.proves)
        if "end_reason" in row.proves:
            yield instead("duplicate a row", [row, having(end_reason="本人辞职")], True)
