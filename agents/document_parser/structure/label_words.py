"""How much a text looks like a label, by its words alone."""

import re
from functools import lru_cache
from importlib.resources import files

import yaml

from agents.document_parser.scripts import LATIN, script_of
from policy_kb.text import HAN, has_han

LABEL, LIKELY, PERHAPS, UNKNOWN, UNLIKELY, VALUE = 1.0, 0.6, 0.3, 0.0, -0.6, -1.0
_FILE = yaml.safe_load((files(__package__) / "label_words.yaml").read_bytes())
PATTERNS: dict[str, re.Pattern[str]] = {key: re.compile(source) for key, source in _FILE.pop("patterns").items()}
_WORDS: dict[str, list[str]] = {key: words.split() for key, words in _FILE.items()}


def _any_of(key: str) -> str:
    words = sorted(_WORDS[key], key=len, reverse=True)
    return "|".join(word if has_han(word) else rf"(?<![a-z]){re.escape(word)}(?![a-z])" for word in words)


BRACKETED = re.compile(r"\([^()]*\)|\[[^\[\]]*]|【[^【】]*】")
_ORDINAL = r"(?:[一二三四五六七八九十]{1,2}|\d{1,2})"
NUMBERING = re.compile(
    rf"^(?:[*※★☆•·▽▼◆◇#]+ ?|\(?{_ORDINAL}[).、](?!\d) ?|第{_ORDINAL}(?:条|部分)"
    rf"|\d(?=[{HAN}]{{3}})(?![年月日个万元人次级类号]))+"
)
LABEL_WORD = re.compile(_any_of("label_endings"), re.I)
_LABEL, _LIKELY, _NAME, _HEADING, _TITLE = (
    re.compile(rf"(?:{_any_of(key)})$", re.I)
    for key in ("label_endings", "likely_endings", "name_endings", "heading_endings", "title_endings")
)
_OPENING, _GENERIC = re.compile(_any_of("label_openings")), re.compile(_any_of("generic_openings"))
_TOTAL, _SUBTOTAL = (re.compile(rf"^(?:{_any_of(key)})|(?:{_any_of(key)})$", re.I) for key in ("totals", "subtotals"))
_PERSON = re.compile(rf"[{''.join(_WORDS['surnames'])}][{HAN}]{{1,2}}")
_ANSWERS = frozenset(_WORDS["answers"])
_UNFILLED = re.compile(rf"(?:{_any_of('printed_units')}|[\W_](?<!\ufffd))*")
_FIGURES = re.compile(r"\d|@|[〇○一二三四五六七八九十]{3}|[壹贰叁肆伍陆柒捌玖][拾佰仟万元]")
_YEAR = re.compile(r"(?:19|20)\d\d(?:年度?|(?= [a-z]))|(?<=[近前后满])\d{1,2}(?:个月|天|年)", re.I)


def core(text: str) -> str:
    """Without its number, its remarks in brackets, or its translation into English."""
    bare = NUMBERING.sub("", text)
    bare = BRACKETED.sub("", BRACKETED.sub("", bare)).strip(" :*.#") or text.strip("():")
    if has_han(bare) and re.search("[A-Za-z]{3}", bare) and not re.search(r"\d|@", bare):
        return str(max(re.findall(f"[{HAN}/、]+", bare), key=len)).strip("/") + "?" * ("?" in bare)
    return bare


@lru_cache(maxsize=4096)
def likeness(text: str) -> float:
    """From VALUE to LABEL."""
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
    if _NAME.search(bare) and not ((ending := _LIKELY.search(words)) and len(ending[0]) > 1):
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


def is_heading(text: str) -> bool:
    bare = core(text)
    if re.search(r"[\d。,;]", bare) or len(bare) > script_of(bare, default=LATIN).max_heading_chars or is_title(text):
        return False
    numbered = NUMBERING.match(text) and text[0] not in "*•·"
    return bool(_HEADING.search(bare) or PATTERNS["heading_opening"].match(bare) or numbered)


def is_title(text: str) -> bool:
    return bool(_TITLE.search(core(text)))


def is_unfilled(text: str) -> bool:
    return bool(_UNFILLED.fullmatch(text))


def is_total(text: str) -> bool:
    return bool(_TOTAL.search(core(text)))


def is_subtotal(text: str) -> bool:
    return bool(_SUBTOTAL.search(core(text)))
