"""Parses a message into a request with regular expressions. The caller supplies the submissions' names."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from policy_kb.text import fold
from review.chat.messages import BotQuestion, Memory, Request
from review.store.search_terms import with_whole_numbers
from review.store.worklist import WorklistName

_NUMBER = r"\W*(?:任务|task)?\W*(?P<number>\d{1,9})?\W*"
_PLEASE = r"(?:(?:好的?|那就?|请|帮我|麻烦|ok|yes|please)\W*)*"
# Commands about the conversation itself. Each must match the whole message.
_COMMANDS = {
    "confirm": rf"(?!.*\?){_PLEASE}(?:确认|确定|confirm)吧?{_NUMBER}",  # 确定？ asks "are you sure?"
    "cancel": rf"{_PLEASE}(?:取消|算了|不用了|cancel|never ?mind)吧?{_NUMBER}",
    "task": _PLEASE + r"(?:[查看]{1,2}(?:一下)?\s*|how is |status of )?(?:任务|task|#)\W*(?P<number>\d{1,9})?"
    r"(?:号?的?(?:进度|状态|怎么?样了?|好了[吗没]|完成了[吗没]|呢)|\W|doing|going|status|progress)*",
    "forget": r"(?:忘[记掉了]吧?|清[除空](?:记忆|上下文|对话)?|重新开始|forget(?: it| everything)?|clear|reset)\W*",
    "help": r"(?:帮助|菜单|怎么用|你[能会](?:做|干)[什啥]么?|你是谁|help|what can you do|\?)\W*",
    "small_talk": r"(?:(?:[你您早]好啊?|早上?好?|[下中]午好|在[吗不]在?|多?谢[你您啦了]?|感谢|辛苦了?|好的?|收到|哈"
    r"|再见|hi|hello|hey|thanks?(?: you)?|ok(?:ay)?|good morning|bye)\W*){1,6}",
}
_WRITES = {
    "override": r"改判|override",
    "recheck": r"重新?[核审检]?[查核审]|再[核审查]一[遍次下]|复查|re-?check(?![a-z])",
    "sign_off": r"(?:提交|报送?|送)(?:审批|复核)|送审|sign(?:-?|.*\s)off",
    "approve": r"批准|审批(?:通过)?|批了|(?<![a-z])approve(?![a-z])",
}
_READS = {
    "why": r"为[什啥何]么?|[什啥]么?原因|原因|理由|的依据|怎么[没不会]|卡在哪里?|哪里?[不有]|[什啥]么?问题"
    r"|why|what(?:'?s| is) wrong",
    "missing": r"[缺少差补][了些正交]?(?:[什啥]么?|哪些?)|缺件|齐了?[吗没]|齐全|missing|lack\w*|still needs?",
    "status": r"状态|进[度展]|怎么?样|如何|结[果论]|情况|到哪一?步|[过批审完好]了?[吗没]|是否|[查看](?:一下|[查看询])"
    r"|status|state|outcome|result|how(?:'s| is)",
}
_TODAY = (
    r"(?:今[天日]|today).*(?:[几多]少?[件份]|多少|情况|统计|数据|量|figures|numbers|stats|many)"
    r"|(?:many|figures|stats).*today|^统计|^stats|日报|^(?:今[天日]|today)(?:怎么样|如何)?\W*$"
)
_QUESTION = (
    r"[吗呢?]|[了过有]没|没有?\W*$|是否|能否|(\w)不\1|[什啥]么|怎么|如何|多久|谁|哪"
    r"|^\W*(?:is|has|was|did|can|should|who|when|why|how|what)\b"
)
# An order that is put as a question, out of politeness.
_POLITE = (
    r"(?:(?:能不能|可不可以|能否)?(?:帮[我忙]|麻烦)|(?:can|could|would|will) you)(.*?)(?:(?<!了)[吗么])?\W*$"
    r"|(?:好|行|可以)[吗么]\W*$"
)
# Words before a write's verb that make it a negation or an enquiry, and so no order.
# A check's title may stand there too, so 不, 没 or 未 alone counts only next to the verb.
_NO_ORDER = (
    r"不[要用必能可该应得许予需想同急]|(?<![分特个])别(?![处人的])|勿|无[需须法]|暂缓|撤[销回]|取消|已经"
    r"|(?:[不没未待已]|拒绝)[有给再把]?\s*$|n['’]t\b|\b(?:not?|cannot|cant|dont|never|undo|cancel)\b"
    r"|[查看问](?:一?下|[查看询])|请问|\b(?:tell|show|if|whether)\b"
)
_DONE_OR_REFUSED = r"\s*(?:[过完中人不未]|退回|驳回|拒绝)"  # after the verb
_PROGRESS = r"状态|进[度展]|结[果论]|情况|意见|记录|时间|流程|status|result|history"
ON_POLICY = r"政策|规定|法律|法规|条例|条件|依据|第.{1,6}条|\b(?:policy|rules?|law|article|eligible|limit)\b"
# Filler words, which name no submission.
_FILLER = (
    r"[那这它他她该此][个件份么]?|帮[我忙]|麻烦|一下|[查看]看?|现在|目前|材料|申请|东西|通?过|退回|失败|拒绝?|补正"
    r"|请问|[你您]好|谢谢|[了的呢啊呀吧吗还要需是请再没未不被有行把给]|\W"
    r"|\b(?:and|about|what|which|is|are|its?|s|that|this|the|one|did|does|do|was|has|documents|papers|thanks"
    r"|application|claim|of|for|from|with|please|now|then|fail|failed|held|refused|rejected|not|pass|still)\b"
)
# Not the 理由, 原因 or "reasons" that a check's title may hold.
_REASON = (
    r"[,;.。\s]*(?:理由[是:]|(?<!的)理由为?|原因[是:]|(?<!\w)原因为|(?<!原)因为|because|reason(?!s))"
    r"[:\s]*(?P<reason>.+)"
)
_RESULTS = {
    "reject": r"(?:不[予能]?|[未没]能?)通过|不符合|拒绝|驳回|reject|refus|fail|not (?:pass|eligible)",
    "supplement": r"补正|supplement",
    "manual": r"待?(?:人工)?核实|待?人工|manual|\bhold",
    "pass": r"通过|pass(?!port)",
}
_RESULT = (
    r"(?:(?P<denied>不[要用必是需]*|无需|别|(?:not|n['’]t) )|(?P<aimed>[为成]|\b(?:to|as) ))??[\s\"“「]*(?:"
    + "|".join(f"(?P<{result}>{words})" for result, words in _RESULTS.items())
    + ")"
)
SUBMISSION_INTENTS = (*_READS, *_WRITES)


@dataclass(frozen=True)
class IntentParser:
    known: Iterable[WorklistName]
    memory: Memory
    is_on_topic: Callable[[str], bool]  # whether a text is about the pack's subject

    def understand(self, text: str) -> Request | BotQuestion | None:
        text = fold(written := without_mentions(text))
        for command, pattern in _COMMANDS.items():
            if found := re.fullmatch(pattern, text, re.IGNORECASE):
                drops_a_question = command == "cancel" and self.memory.question
                number = found.groupdict().get("number") or (None if drops_a_question else self.memory.task)
                return Request(intent=command, arguments={"number": str(number)} if number else {})
        if self.memory.question and (reply := self._reply(self.memory.question, written)):
            return reply
        overriding = re.search(_WRITES["override"], text, re.IGNORECASE) and re.search(_REASON, text, re.IGNORECASE)
        names, rest = self.split_names(text[: overriding.start()] if overriding else text)
        reads = (read for read, pattern in _READS.items() if re.search(pattern, rest))
        intent = _write_intent(rest) or next(reads, None)
        if intent is None and names and re.search("|".join(_WRITES.values()), rest):
            intent = "status"  # otherwise the model might mistake it for an order
        # Whatever is left may name a submission that does not exist, and then the remembered one is not meant.
        left = re.sub(_FILLER, "", re.sub("|".join((_WRITES | _READS).values()), " ", rest))
        if not names and re.search(_TODAY, rest):
            return Request(intent="today")
        if not names and left and intent != "override":
            if self.is_on_topic(text) or re.search(ON_POLICY, rest):
                return Request(intent="policy", arguments={"question": written})
            if code := re.search(r"(?a)\b[a-z]+[-_]?\d[\w-]*", rest):
                return Request(intent=intent or "status", arguments={"submission": code[0].upper()})
        if intent is None and (not names or (left and not re.search(_QUESTION, rest))):
            return None
        asked = {"reason": written[overriding.start("reason") :]} if overriding else {}
        if intent == "override":
            asked["words"] = rest
            left = re.sub(_FILLER, "", re.sub(f"{_RESULT}|{_WRITES[intent]}", " ", rest))
        return self.about(intent or (self.memory.intent if not left else "status"), names, asked, remembered=not left)

    def about(self, intent: str, names: list[str], asked: Mapping[str, str], remembered: bool) -> Request | BotQuestion:
        names = names or ([self.memory.submission] if remembered and self.memory.submission else [])
        if len(names) == 1:
            return Request(intent=intent, arguments={**asked, "submission": names[0]})
        request = Request(intent=intent, arguments=dict(asked))
        return BotQuestion(request=request, lacks="submission", choices={name: name for name in names})

    def split_names(self, text: str) -> tuple[list[str], str]:
        """The submissions that the text names, directly or by whose they are, and the rest of the text."""
        names, people = {k.name for k in self.known}, _by_people(self.known)
        # A submission that is called after a person does not hide another person's of the same name.
        labels = [*((name, name) for name in names), *(pair for pair in people if pair[0] in names)]
        named, text = _extract_names(fold(text).lower(), labels)
        whose, text = _extract_names(with_whole_numbers(text), people)
        # An employer and a person together mean the submission that has both.
        theirs = (set.intersection(*whose) or set.union(*whose)) if whose else set()
        own = set[str]().union(*named)
        # A submission's name picks one of an applicant's several. If name and applicant disagree, return both.
        return sorted(own if own & theirs else own | theirs), text.strip()

    def _reply(self, question: BotQuestion, written: str) -> Request | None:
        """Fills the slot that the bot asked for. None for any other message, which then drops the question."""
        value = choice_in(text := fold(written), question.choices)
        if question.lacks == "reason":
            value = written[found.start("reason") :] if (found := re.match(_REASON, text, re.IGNORECASE)) else written
        elif question.lacks == "result":
            value = None if self.split_names(text)[0] or re.search(_QUESTION, text.lower()) else result_in(text)
        elif question.lacks == "number":
            value = found["number"] if (found := re.fullmatch(_NUMBER, text)) else None
        elif question.lacks == "submission" and not value:
            names, rest = self.split_names(text)
            value = names[0] if len(names) == 1 and not re.sub(_FILLER, "", rest) else None
        arguments = {**question.request.arguments, question.lacks: value or ""}
        return Request(intent=question.request.intent, arguments=arguments) if value else None


def without_mentions(text: str) -> str:
    """An @mention says whom a message is for, and never whom it is from."""
    return " ".join(re.sub(r"(?:^|(?<=\s))[@＠]\S+", " ", text).split())


def choice_in(text: str, choices: Mapping[str, str]) -> str | None:
    """The choice that the text gives by number, key or label."""
    text = text.lower()
    if (found := re.fullmatch(r"第?\s*([0-9]{1,2})\s*[项个条份.。]?", text)) and 1 <= int(found[1]) <= len(choices):
        return list(choices)[int(found[1]) - 1]
    return next((key for key, shown in choices.items() if text in (_normalised(key), _normalised(shown))), None)


def result_in(text: str) -> str | None:
    """The target of an override: `pass` in "from reject to pass". None if unclear, and then the bot asks."""
    found = [each for each in re.finditer(_RESULT, text, re.IGNORECASE) if not each["denied"]]
    meant = {each.lastgroup for each in [each for each in found if each["aimed"]] or found}
    return meant.pop() if len(meant) == 1 else None


def _write_intent(text: str) -> str | None:
    """The write that the text orders. A clause that negates a write, or asks about one, orders nothing."""
    for clause in re.split(r"[,;。!]|\. |(?<=\?)", text):
        clause = re.sub(_POLITE, r"\1", clause)
        for intent, pattern in _WRITES.items():
            if verb := re.search(pattern, clause):
                before, after = clause[: verb.start()], clause[verb.end() :]
                reports = re.match(_DONE_OR_REFUSED, after) or re.search(_PROGRESS, clause)
                aimed = intent == "override" and re.search(_RESULT, after)
                if not (re.search(_QUESTION, clause) or re.search(_NO_ORDER, before) or (reports and not aimed)):
                    return intent
                break
    return None


def _by_people(known: Iterable[WorklistName]) -> list[tuple[str, str]]:
    """Each name or number with a submission that it stands for. A withdrawn one counts only if there is no other."""
    pairs = [(label, k) for k in known for label in {k.applicant, k.claimant, *k.people} if label]
    current = {label for label, k in pairs if k.stage != "withdrawn"}
    return [(label, k.name) for label, k in pairs if k.stage != "withdrawn" or label not in current]


def _extract_names(text: str, labels: Iterable[tuple[str, str]]) -> tuple[list[set[str]], str]:
    """The names for each label that occurs in the text, the longest first, and the text without those labels."""
    found = [(plain, name) for label, name in labels if (plain := _normalised(label)) and plain in text]
    names = []
    for label in sorted({label for label, _ in found}, key=len, reverse=True):
        text, count = re.subn(rf"(?<![a-z0-9]){re.escape(label)}(?![a-z0-9])", " ", text)
        names += [{name for other, name in found if other == label}] if count else []
    return names, text


def _normalised(label: str) -> str:
    return " ".join(fold(label).lower().split())
