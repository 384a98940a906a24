"""Compares a sentence with the articles of one law."""

import math
import re
from collections import Counter
from difflib import SequenceMatcher
from functools import lru_cache

from policy_kb.statutes.statute import Provision
from policy_kb.text import HAN, squeeze
from policy_kb.values.numbers import NUMERALS, integer

MIN_FIT = 12.0  # about four pairs of characters that few articles share
MIN_CITED_SHARE = 0.2  # the cited article's fit, as a share of the best
_DECISIVE = re.compile(r"[\d不无未非]|应当|可以")


def is_quoted(quotation: str, provision: Provision) -> bool:
    """Words may be left out between clauses, and a scan may spoil one, so long as no figure or 'not' changes."""
    source = _bare(provision.text)
    for clause in map(_bare, re.split(r"[,。;:…]|\.{3}|\([一二三四五六七八九十]+\)", squeeze(quotation))):
        if len(clause) < 4 or clause in source:
            continue
        anchor = SequenceMatcher(None, clause, source, autojunk=False).find_longest_match()
        start = max(0, anchor.b - anchor.a)
        near = source[start : start + len(clause)]
        edits = [e for e in SequenceMatcher(None, clause, near, autojunk=False).get_opcodes() if e[0] != "equal"]
        changed = [clause[a:b] + near[c:d] for _, a, b, c, d in edits]
        if sum(map(len, changed)) > max(2, 0.3 * len(clause)) or any(map(_DECISIVE.search, changed)):
            return False
    return True


def best_fit(sentence: str, articles: list[Provision], cited: Provision | None) -> Provision | None:
    """The article that the sentence is plainly about, unless the one cited fits it tolerably."""
    said, pairs = _pairs(sentence), [_pairs(article.text) for article in articles]
    spread = Counter(pair for each in pairs for pair in each & said)

    def fit(own: frozenset[str]) -> float:
        return sum(math.log((len(articles) + 1) / spread[pair]) for pair in own & said)

    fits = dict(zip(articles, map(fit, pairs), strict=True))
    best = max(fits, key=lambda article: fits[article] / len(article.text) ** 0.2, default=None)
    if best is None or fits[best] < (MIN_FIT if cited else MIN_FIT / 2):
        return None
    return best if cited is None or fits[cited] < MIN_CITED_SHARE * fits[best] else None


def _bare(text: str) -> str:
    """Without punctuation, and with 三十 as 30."""
    return re.sub(rf"[^{HAN}\w]", "", re.sub(f"[{NUMERALS}]+", _in_figures, squeeze(text)))


def _in_figures(found: re.Match[str]) -> str:
    try:
        return str(integer(found[0]))
    except ValueError:
        return found[0]


@lru_cache(maxsize=2_000)
def _pairs(text: str) -> frozenset[str]:
    return frozenset(run[n : n + 2] for run in re.findall(f"[{HAN}]+", text) for n in range(len(run) - 1))
