"""Marks that say a paper is void, or only a specimen."""

import re
from collections.abc import Iterator

from agents.document_parser.extraction.classify import DocumentPages
from agents.protocol.passage import Passage, Spot
from policy_kb.matching.negation import stance_at
from policy_kb.text import squeeze

_VOID = "作废|(?i:void(?:ed)?|cancell?ed)"
_SPECIMEN = "样本|样张|示例|草稿|(?i:specimen|sample|draft|pro ?forma)"
_THIS_PAPER = "[本此该]份?(?:证明|合同|协议|件|表|页|单|凭证|文书|通知|告知|说明|申请|裁决|名册|工资)[书表]?"
_DECLARED_VOID = re.compile(
    rf"{_THIS_PAPER}(?:[已现]经?)?(?:[于自][^,;。\n]{{4,12}}?)?(?:予以|被|声明|特此)?(?:作废|撤销|撤回|废止|已失效)"
    r"|仅供(?:参考|查询|预览|个人|本人)[^。\n]*?不(?:得|能|可)?(?:作为?|用作|具[有备]?)[^,;。\n]{0,14}?(?:依据|凭证|凭据|效力|证明)"
    r"|(?i:this is not a (?:valid )?(?:receipt|invoice))"
)


def void_mark(document: DocumentPages, body: Passage) -> Spot | None:
    # 涂改的,本证明作废 is a warning, and says nothing against this paper.
    declared = (
        body[found.start() : found.end()].spot()
        for found in _DECLARED_VOID.finditer(body.text)
        if not re.search("(?:涂改|复印|否则|逾期|过期|未盖|无印)[^。\n]*$", body.text[: found.start()])
        and stance_at(body.text, found.start(), found.start()) == "affirmed"
    )
    return next(_marks(_VOID, document), None) or next(declared, None)


def specimen_mark(document: DocumentPages) -> Spot | None:
    return next(_marks(_SPECIMEN, document), None)


def _marks(words: str, document: DocumentPages) -> Iterator[Spot]:
    """In a stamp, on a line of its own, or with the title."""
    mark = rf"(?:(?:已|此件|本件|此页|本页)?(?:{words})[\W_]*)+"
    yield from (Spot.of(seal) for seal in document.seals if re.fullmatch(rf"\W*{mark}(?:章|专用章)?", seal.text))
    # A word in a cell beside others is the value of something, such as a line's status.
    alone = (b for page in document.pages for row in page for b in row if b.type == "text" or len(row) == 1)
    yield from (Spot.of(block) for block in alone if re.fullmatch(rf"[\W_]*{mark}", squeeze(block.text)))
    titled = rf"^\W*{mark}(?<=\W)|(?<![A-Za-z]){mark}$"
    yield from (Spot.of(block) for block in document.titles if re.search(titled, squeeze(block.text)))
