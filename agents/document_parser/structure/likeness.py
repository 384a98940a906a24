"""How much a text looks like a label, by its words alone."""

import re
from functools import lru_cache

from agents.document_parser.scripts import LATIN, script_of
from agents.document_parser.structure.label_words import LABEL_WORD, PATTERNS, WORDS, any_of, core, ending
from policy_kb.text import HAN, has_han

LABEL, LIKELY, PERHAPS, UNKNOWN, UNLIKELY, VALUE = 1.0, 0.6, 0.3, 0.0, -0.6, -1.0
_LABEL, _LIKELY, _NAME = map(ending, ("label_endings", "likely_endings", "name_endings"))
_OPENING, _GENERIC = re.compile(any_of("label_openings")), re.compile(any_of("generic_openings"))
_PERSON = re.compile(rf"[{''.join(WORDS['surnames'])}][{HAN}]{{1,2}}")
_ANSWERS = frozenset(WORDS["answers"])
_FIGURES = re.compile(r"\d|@|[〇○一二三四五六七八九十]{3}|[壹贰叁肆伍陆柒捌玖][拾佰仟万元]")
_YEAR = re.compile(r"(?:19|20)\d\d(?:年度?|(?= [a-z]))|(?<=[近前后满])\d{1,2}(?:个月|天|年)", re.I)


@lru_cache(maxsize=4096)
def likeness(text: str) -> float:
    """From VALUE (-1, surely a value) to LABEL (1, surely a label)."""
    bare = core(text)
    if not bare or bare.lower() in _ANSWERS or (bare in ("年月日", "年月", "个月", "年个月") and text != "年月"):
        return VALUE
    if bare.endswith("?") or (_OPENING.match(bare) and len(bare) > 2):
        return LABEL
    # A label may name a year, or be one of a numbered series.
    words = re.sub(r"(?<=\D{2})\d$|^\d(?=\D{2}[^年月日])", "", _YEAR.sub("", bare))
    if _FIGURES.search(words) or (
        words != bare and not (_LABEL.search(words) or (_LIKELY.search(words) and len(words) > 2))
    ):
        return VALUE
    script = script_of(bare, default=LATIN)
    if "。" in bare or script.length(bare) > script.max_label_length:
        return UNLIKELY
    if _LABEL.search(words):
        return LABEL if "," not in bare else LIKELY if len(bare) < 16 else PERHAPS
    if _NAME.search(bare) and not ((likely := _LIKELY.search(words)) and len(likely[0]) > 1):
        return LIKELY if _GENERIC.match(bare) and len(bare) < 7 else UNLIKELY if len(bare) > 4 else UNKNOWN
    if _PERSON.fullmatch(bare):
        return UNLIKELY
    if "," in bare:
        return -PERHAPS
    if (_LIKELY.search(words) and not PATTERNS["event_ending"].search(words)) or PATTERNS["yes_or_no"].search(bare):
        return LIKELY if len(bare) <= script.max_likely_label_chars else PERHAPS
    return PERHAPS if LABEL_WORD.search(bare) else UNKNOWN


def likeness_after(label: str, text: str) -> float:
    """An answer often repeats a word of its question: 管理岗位 after 岗位类别."""
    bare = core(text)
    echoes = len(bare) > 2 and has_han(bare) and bare[-2:] in label and bare != core(label)
    like = likeness(text)
    return min(like, UNKNOWN) if echoes and not PATTERNS["date_label"].search(core(label)) else like
