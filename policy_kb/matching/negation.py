"""Whether a sentence affirms something, denies it, or only supposes it. These words are the same for every pack."""

import re
from typing import Literal

Stance = Literal["affirmed", "denied"]

_DENIAL = re.compile(
    r"不(?!可抗力|服|幸|少于|低于|予置评)|未(?!来|婚)|没|无(?!固定|误|异议|锡|论)|(?<!除)非(?!常|全日)|(?<![是能可])否|拒绝|反对|难以"
    r"|(?i:\b(?:no|not|never|without|non)\b|n't)"
)
_OWN_DENIAL = re.compile("^暂?[不未无没非拒]绝?|(?<=:)[否无]$")  # part of what is looked for, as in 不再申请
_CONTRAST = re.compile(r"但|却|然而|实际|实为|实系|其实|而是|(?i:\b(?:but|however)\b)")
_SUPPOSED = re.compile(
    r"(?<![比例诸])如(?!下|实|期|上)|若(?!干)|一旦|凡|假[使设]|倘|可以|有权|下列|以下情|承诺.*(?:将|及时|主动)|(?i:\b(?:if|unless|should)\b)"
)
_SUPPOSED_AFTER = re.compile(r"^(?:的|者)|(?:的|者|时|的情形|等情[形况]的?)$|(?:应当?|须|将|要)(?:及时|主动|立即|在)")
_QUESTION = re.compile("是否|有无|有没有")
_ANSWER = re.compile(r"(?:[^,;。:\n?]{0,12}[:\n?]+)?(?:(是(?!否)|有(?!无|效)|已)|(否|无|没有|未|不))")
_NIL = re.compile(r"(?:情况|状况|状态|年限|月数)?[:\n]*(?:否|无|没有|未|[0零/—-]+(?:年|个?月)?)(?=[,;。\n]|$)")
_HEDGE_BEFORE = re.compile(
    r"(?:未|不|没有?|尚未|还未)(?:满|足|到|够|达到?|超过|及)|[少低小多高大]于|超过|大约|(?<![合签续解违履按])约(?!定)|将近|接近|预计|估计"
    r"|[尚还]?(?:差|缺|需|须)|最多|至多|未缴|(?i:\b(?:about|approx\w*|less than|more than|up to|nearly)\b)"
)
_HEDGE_AFTER = re.compile(r"(?:个?月|年|元)?(?:以[上下内]|左右|上下|不到|有余|余|多)")


def denies(text: str) -> bool:
    return bool(_DENIAL.search(text))


def may_reverse(text: str) -> bool:
    """Whether these words may reverse the ones beside them."""
    return denies(text) or bool(_CONTRAST.search(text))


def is_hedged(before: str, after: str) -> bool:
    """Whether the words around a figure make it a bound or a guess: 未满12个月 is not 12 months."""
    return bool(_HEDGE_BEFORE.search(before) or _HEDGE_AFTER.match(after))


def around(text: str, start: int, end: int, stops: str) -> tuple[str, str]:
    """The text before and after a span, as far as the nearest of `stops`. Put the commonest stop first, for speed."""
    left, right = 0, len(text)
    for stop in stops:
        left = max(left, text.rfind(stop, left, start) + 1)
        right = at if (at := text.find(stop, end, right)) >= 0 else right
    return text[left:start], text[end:right]


def stance_at(text: str, start: int, end: int) -> Stance | None:
    """Whether the words in a span are affirmed or denied. None for a supposition, or a question with no answer."""
    sentence, rest = around(text, start, end, "\n。;")
    clause = re.split("[,:(]", sentence)[-1] + _OWN_DENIAL.sub("", text[start:end])
    # The 无 of 有无求职要求 is half of the question, so the answer 有 denies 无求职要求.
    inverted = text[start - 1 : start + 1] == "有无"
    if inverted or _QUESTION.search(clause):
        answer = _ANSWER.match(text, end)
        return None if answer is None else "affirmed" if bool(answer[1]) != inverted else "denied"
    if _SUPPOSED.search(sentence) or _SUPPOSED_AFTER.search(rest.partition(",")[0]):
        return None
    return "denied" if denies(clause) or _NIL.match(text, end) else "affirmed"
