"""Word's automatic numbers, such as 第三条, which are in no paragraph's text."""

import re
from dataclasses import dataclass, field

import cn2an

from agents.document_parser.formats.package import Element, attribute

_STEMS = "甲乙丙丁戊己庚辛壬癸"
_ROMAN = {10: "x", 9: "ix", 5: "v", 4: "iv", 1: "i"}


@dataclass
class Numbering:
    definitions: Element | None
    styles: Element | None
    counts: dict[str, dict[int, int]] = field(default_factory=dict)
    begun: set[str] = field(default_factory=set)

    def next_label(self, paragraph: Element) -> str:
        """Counts the paragraph, so it is called once for each and in order."""
        list_id, depth = self._membership(paragraph)
        instance = _child(self.definitions, "num", "numId", list_id)
        abstract_id = _value(instance, "abstractNumId")
        abstract = _child(self.definitions, "abstractNum", "abstractNumId", abstract_id)

        def level(n: int) -> Element | None:
            own = _child(_child(instance, "lvlOverride", "ilvl", str(n)), "lvl", "ilvl", str(n))
            return _child(abstract, "lvl", "ilvl", str(n)) if own is None else own

        if level(depth) is None or _value(level(depth), "numFmt") in ("bullet", "none"):
            return ""
        counts = self.counts.setdefault(abstract_id, {})
        restart = _value(_child(instance, "lvlOverride", "ilvl", str(depth)), "startOverride")
        if restart and list_id not in self.begun:
            counts[depth] = int(restart) - 1
        self.begun.add(list_id)
        counts[depth] = counts.get(depth, int(_value(level(depth), "start") or 1) - 1) + 1
        for deeper in [n for n in counts if n > depth]:
            del counts[deeper]

        def number(found: re.Match[str]) -> str:
            n = int(found[1]) - 1
            return _written(counts.get(n, 1), _value(level(n), "numFmt"))

        return re.sub(r"%(\d)", number, _value(level(depth), "lvlText")) + " "

    def _membership(self, paragraph: Element) -> tuple[str, int]:
        """A paragraph is in a list by its own properties or by its style's."""
        owner: Element | None = paragraph
        style = _value(paragraph.find("{*}pPr"), "pStyle")
        for _ in range(8):
            if owner is None:
                break
            if (properties := owner.find("{*}pPr/{*}numPr")) is not None:
                return _value(properties, "numId"), int(_value(properties, "ilvl") or 0)
            owner = _child(self.styles, "style", "styleId", style) if style else None
            style = _value(owner, "basedOn")
        return "", 0


def _written(number: int, style: str) -> str:
    if style.startswith(("chinese", "japanese", "taiwanese")) or style == "ideographDigital":
        return str(cn2an.an2cn(number, "up" if "Legal" in style else "low"))
    if style == "ideographTraditional" and 1 <= number <= 10:
        return _STEMS[number - 1]
    if style.startswith("decimalEnclosedCircle") and 1 <= number <= 20:
        return chr(ord("①") + number - 1)
    if style.endswith("Letter"):
        text = chr(ord("a") + (number - 1) % 26)
    elif style.endswith("Roman") and number < 40:
        text = ""
        for worth, letters in _ROMAN.items():
            text, number = text + letters * (number // worth), number % worth
    else:
        text = f"{number:02}" if style == "decimalZero" else str(number)
    return text.upper() if style.startswith("upper") else text


def _child(parent: Element | None, name: str, key: str, value: str) -> Element | None:
    children = () if parent is None or not value else parent.iterfind(f"{{*}}{name}")
    return next((child for child in children if attribute(child, key) == value), None)


def _value(parent: Element | None, name: str) -> str:
    return "" if parent is None else attribute(parent.find(f"{{*}}{name}"), "val")
