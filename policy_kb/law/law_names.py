"""The names by which people refer to a law: its title, a short form of it, or its document number."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from policy_kb.text import HAN, squeeze

BRACKETS = str.maketrans("〔〕[]【】﹝﹞〈〉<>", "()()()()《》《》")
# A title in 《》 may as well be a form's or a contract's.
LAW_LIKE = re.compile(
    r"(法|条例|规定|决定|通知|意见|细则|解释|法典|通则|总则|规则|批复|答复|纪要|方案|公告)(\(.{1,12}\)|[一二三四五])?$"
)
DOCUMENT_NUMBER = rf"[{HAN}]{{1,12}}?(?:[(〔\[【]\d{{4}}[)〕\]】]第?|令第?)\d{{1,4}}号"
MIN_NAME_CHARS, MAX_NAME_CHARS = 4, 80
_PLACE_BEFORE = re.compile(r"(?<![本各全该外])[省市区县州]$")


@lru_cache(maxsize=20_000)
def title_key(title: str) -> str:
    """A title in normal form, which is the same however the title is written."""
    plain = re.sub(r"中华人民共和国|[《》、,]|\(\d{4}[^)]*\)$", "", squeeze(title).translate(BRACKETS))
    plain = re.sub("人力资源和?社会保障部", "人社部", plain).replace("全国人民代表大会常务委员会", "全国人大常委会")
    return re.sub(r"(?<=解释)([一二三四五])$", r"(\1)", re.sub(r"第(?=\d+号$)", "", plain))


class LawNames:
    def __init__(self) -> None:
        self._titles: dict[str, str] = {}
        self._national: dict[str, str] = {}
        self._holders: dict[str, str] = {}
        self._short: dict[str, str | None] = {}

    def add(self, title: str, others: Iterable[str], local: bool = False, holder: str | None = None) -> None:
        """`holder` is the text that carries this one's articles."""
        key = title_key(title)
        self._titles[key] = self._titles.get(key, title)
        without_issuer = re.sub(r"^.+?(?=关于)", "", key)
        for name in filter(None, [*others, *([] if local else [without_issuer])]):
            self._titles.setdefault(title_key(name), title)
        self._national |= {} if local else {key: title}
        self._holders |= {key: title_key(holder)} if holder else {}

    def holder(self, title: str) -> str:
        return self._holders.get(title_key(title), title_key(title))

    def title(self, name: str) -> str | None:
        return self._titles.get(title_key(name)) or self._expand(title_key(name))

    def ending(self, text: str) -> tuple[str, int] | None:
        """The longest name that a text ends with, and where it starts. 江苏省工伤保险条例 is not 工伤保险条例."""
        for start in range(max(0, len(text) - MAX_NAME_CHARS), len(text) - 2):
            if (title := self._titles.get(title_key(text[start:]))) and text[start] not in "、,":
                is_local_namesake = _PLACE_BEFORE.search(text[:start]) and title_key(title) in self._national
                return None if is_local_namesake else (title, start)
        return None

    def within(self, text: str) -> Iterator[str]:
        for end in re.finditer("法|条例", text):
            if found := self.ending(text[: end.end()]):
                yield found[0]

    def _expand(self, key: str) -> str | None:
        """Expands a short name, such as 经办条例, if only one title fits. A near miss such as 保险法 is another law."""
        if key not in self._short:
            wanted = re.sub("司法(?=解释)|最高法院?|最高院", "", key)
            in_order = re.compile(".*".join(map(re.escape, wanted[:-2])) + ".*" + re.escape(wanted[-2:]) + "$")
            long_enough = (t for k, t in self._national.items() if len(wanted) <= 0.6 * len(k) and in_order.search(k))
            fits = list(long_enough) if MIN_NAME_CHARS <= len(wanted) <= 14 and not wanted.startswith("有关") else []
            self._short[key] = fits[0] if len(fits) == 1 else None
        return self._short[key]
