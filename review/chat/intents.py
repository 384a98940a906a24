"""From a person's words to a request, by rule. It reads nothing: the caller says which submissions there are."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from policy_kb.text import fold
from review.chat.messages import Memory, Question, Request
from review.store.queue import Known

_NUMBER = r"\W*(?:任务|task)?\W*(?P<number>\d{1,9})?\W*"
# What is said to the bot itself. Each must be the whole message.
_TURNS = {
    "confirm": rf"(?:确认|确定|confirm){_NUMBER}",
    "cancel": rf"(?:取消|算了|不用了|cancel|never ?mind){_NUMBER}",
    "task": r"(?:查看?|how is )?(?:任务|task|#)\W*(?P<number>\d{1,9})?"
    r"(?:号?的?(?:进度|状态|怎么?样了?|好了[吗没]|完成了[吗没]|呢)|\W|doing|going|status|progress)*",
    "forget": r"(?:忘[记掉了]吧?|清[除空](?:记忆|上下文|对话)?|重新开始|forget(?: it| everything)?|clear|reset)\W*",
    "help": r"(?:帮助|菜单|怎么用|你[能会](?:做|干)[什啥]么?|你是谁|help|what can you do|\?)\W*",
    "small_talk": r"(?:(?:[你您早]好啊?|早上?好?|[下中]午好|在[吗不]在?|多?谢[你您啦了]?|感谢|辛苦了?|好的?|收到|哈"
    r"|再见|hi|hello|hey|thanks?(?: you)?|ok(?:ay)?|good morning|bye)\W*){1,6}",
}
_WRITES = {
    "override": r"改判|overrid\w*",
    "recheck": r"重新?[核审检]?[查核审]|再[核审查]一[遍次下]|复查|re-?check",
    "sign_off": r"(?:提交|报送?|送)(?:审批|复核)|送审|sign(?:\s*|.*\s)off",
    "approve": r"批准|审批(?:通过)?|批了|approve\b",
}
_READS = {
    "why": r"为[什啥何]么?|[什啥]么?原因|原因|怎么[没不会]|卡在哪里?|哪里?[不有]|[什啥]么?问题"
    r"|why|what(?:'?s| is) wrong",
    "missing": r"[缺少差补][了些正交]?(?:[什啥]么?|哪些?)|缺件|齐了?[吗没]|齐全|missing|lack\w*|still needs?",
    "status": r"状态|进[度展]|怎么?样|如何|结[果论]|情况|到哪一?步|[过批审完好]了?[吗没]|是否|[查看](?:一下|[查看询])"
    r"|status|state|outcome|result|how(?:'s| is)",
}
_TODAY = (
    r"(?:今[天日]|today).*(?:[几多]少?[件份]|多少|情况|统计|数据|量|figures|numbers|stats|many)"
    r"|(?:many|figures|stats).*today|^统计|日报|^(?:今[天日]|today)\W*$"
)
# A question about a write, or a denial of one, asks for none.
_ASKS = (
    r"[吗没呢?]|是否|能不能|可不可以|[什啥]么|怎么|如何|多久|不要|别|不用"
    r"|^(?:is|has|was|did|can|who|when|why|how|what)\b|don'?t|do not"
)
ON_POLICY = r"政策|规定|法律|法规|条例|条件|依据|第.{1,6}条|\b(?:policy|rules?|law|article|eligible|limit)\b"
# What may stand around a follow-up without naming anything.
_FILLER = (
    r"[那这它他她该此][个件份么]?|帮[我忙]|麻烦|一下|[查看]看?|现在|目前|材料|申请|东西|通?过|退回|失败|拒绝?|补正"
    r"|[了的呢啊呀吧吗还要需是请再没未不被有行把给]|\W|\b(?:and|about|what|is|its?|s|that|this|the|one|did|does|do|was|has"
    r"|of|for|from|with|please|now|then|fail|failed|held|refused|rejected|not|pass|still)\b"
)
_REASON = r"[,;.。\s]*(?:理由[是为]?|原因[是为:]|因为|because|reason)[:\s]*(?P<reason>.+)"
_RESULTS = {
    "reject": r"不予?通过|不符合|拒绝|驳回|reject|refus",
    "supplement": r"补正|supplement",
    "manual": r"待?核实|人工|manual|hold",
    "pass": r"通过|pass",
}
ABOUT_ONE = (*_READS, *_WRITES)


@dataclass(frozen=True)
class Listener:
    known: Iterable[Known]
    memory: Memory
    on_a_concept: Callable[[str], bool]  # whether the words touch the pack's subject

    def understand(self, text: str) -> Request | Question | None:
        text = fold(written := said(text))
        for turn, pattern in _TURNS.items():
            if found := re.fullmatch(pattern, text, re.IGNORECASE):
                number = found.groupdict().get("number") or self.memory.task
                return Request(intent=turn, arguments={"number": str(number)} if number else {})
        if self.memory.question and (reply := self._reply(self.memory.question, written)):
            return reply
        overriding = re.search(_WRITES["override"], text, re.IGNORECASE) and re.search(_REASON, text, re.IGNORECASE)
        names, rest = self.named(text[: overriding.start()] if overriding else text)
        rules = _READS if re.search(_ASKS, rest) else _WRITES | _READS
        intent = next((intent for intent, pattern in rules.items() if re.search(pattern, rest)), None)
        # Whatever is left may name a submission that does not exist, and then the remembered one is not meant.
        left = re.sub(_FILLER, "", re.sub("|".join((_WRITES | _READS).values()), " ", rest))
        if not names and re.search(_TODAY, rest):
            return Request(intent="today")
        if not names and left and intent != "override":
            if self.on_a_concept(text) or re.search(ON_POLICY, rest):
                return Request(intent="policy", arguments={"question": written})
            if code := re.search(r"(?a)\b[a-z]+[-_]?\d[\w-]*", rest):
                return Request(intent=intent or "status", arguments={"submission": code[0].upper()})
        if intent is None and (not names or (left and not re.search(_ASKS, rest))):
            return None
        asked = {"reason": written[overriding.start("reason") :]} if overriding else {}
        asked |= {"words": rest} if intent == "override" else {}
        bare = not left or (intent == "override" and not re.search(r"\d", rest))
        return self.about(intent or (self.memory.intent if not left else "status"), names, asked, remembered=bare)

    def about(self, intent: str, names: list[str], asked: Mapping[str, str], remembered: bool) -> Request | Question:
        names = names or ([self.memory.submission] if remembered and self.memory.submission else [])
        if len(names) == 1:
            return Request(intent=intent, arguments={**asked, "submission": names[0]})
        request = Request(intent=intent, arguments=dict(asked))
        return Question(request=request, lacks="submission", choices={name: name for name in names})

    def named(self, text: str) -> tuple[list[str], str]:
        """The submissions that it names, by their own names before their applicants', and the rest of it."""
        text = fold(text).lower()
        for labels in (lambda k: [k.name], lambda k: [k.applicant, k.claimant or ""]):
            found = [(label, k.name) for k in self.known for label in map(_plain, labels(k)) if label and label in text]
            names = []
            for label in sorted({label for label, _ in found}, key=len, reverse=True):
                text, count = re.subn(rf"(?<![a-z0-9]){re.escape(label)}(?![a-z0-9])", " ", text)
                names += [name for other, name in found if other == label and count]
            if names:
                return sorted(set(names)), text.strip()
        return [], text

    def _reply(self, question: Question, written: str) -> Request | None:
        """The detail that was asked for. Anything else is a new message, and the question is dropped."""
        value = chosen(text := fold(written), question.choices)
        if question.lacks == "reason":
            value = written[found.start("reason") :] if (found := re.match(_REASON, text, re.IGNORECASE)) else written
        elif question.lacks == "result":
            value = result_in(text)
        elif question.lacks == "number":
            value = found["number"] if (found := re.fullmatch(_NUMBER, text)) else None
        elif question.lacks == "submission" and not value:
            names, rest = self.named(text)
            value = names[0] if len(names) == 1 and not re.sub(_FILLER, "", rest) else None
        arguments = {**question.request.arguments, question.lacks: value or ""}
        return Request(intent=question.request.intent, arguments=arguments) if value else None


def said(text: str) -> str:
    """Without mentions: they say whom a message is for, and never whom it is from."""
    return " ".join(re.sub(r"(?:^|(?<=\s))[@＠]\S+", " ", text).split())


def chosen(text: str, choices: Mapping[str, str]) -> str | None:
    """By its number in the list, by itself, or as it is shown."""
    text = text.lower()
    if re.fullmatch(r"[0-9]{1,2}", text) and 1 <= int(text) <= len(choices):
        return list(choices)[int(text) - 1]
    return next((key for key, shown in choices.items() if text in (_plain(key), _plain(shown))), None)


def result_in(text: str) -> str | None:
    return next((result for result, words in _RESULTS.items() if re.search(words, text, re.IGNORECASE)), None)


def _plain(label: str) -> str:
    return " ".join(fold(label).lower().split())
