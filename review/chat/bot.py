"""The conversation. A transport hands it messages, and calls `answer` and `work` until there is nothing left."""

import logging
from dataclasses import dataclass
from pathlib import PurePath

from review.casework.operations import Actor
from review.chat.messages import Attachment, BotAnswer, BotQuestion, ChatMessage, Memory, Request, TurnResult
from review.chat.read_tools import numbered
from review.chat.slot_filling import Interpreter
from review.chat.state import ChatState
from review.chat.tasks import SLOW_TOOL, ChatTasks, safe_lines
from review.chat.tools import TOOLS
from review.errors import Refused

MAX_MESSAGE_CHARS, MAX_CHOICES = 2000, 12


@dataclass(frozen=True)
class Bot:
    interpreter: Interpreter
    tasks: ChatTasks

    @property
    def chat_state(self) -> ChatState:
        return self.tasks.chat_state

    def resume(self) -> None:
        """Call at start-up. Tasks that were running are queued again, which is safe."""
        for task in self.chat_state.tasks(state="running"):
            self.chat_state.move(task, "pending")

    def receive(self, message: ChatMessage) -> None:
        self.chat_state.receive(message.model_copy(update={"text": message.text[: MAX_MESSAGE_CHARS + 1]}))

    def click(self, event: str, card: str, sender: str, confirm: bool) -> None:
        """Turns a click on a card into the message "confirm N" or "cancel N" in that card's conversation."""
        for task in self.chat_state.tasks(card=card):
            text = f"{'confirm' if confirm else 'cancel'} {task.number}"
            self.receive(ChatMessage(id=event, address=task.address.model_copy(update={"sender": sender}), text=text))

    def answer(self) -> None:
        for message in self.chat_state.unanswered():
            self.chat_state.answer(message, *self._turn(message))
        self.tasks.expire()
        self.chat_state.delete_expired_memories()

    def work(self) -> None:
        for task in self.chat_state.tasks(state="pending", tool=SLOW_TOOL):
            self.tasks.run(task, announce=True)

    def _turn(self, message: ChatMessage) -> tuple[BotAnswer, Memory | None]:
        try:
            # Check the sender first, so that the reply to an unknown one reveals nothing about submissions.
            actor = self.tasks.access.admit(message.address)
        except Refused as refusal:
            return BotAnswer(lines=(self.tasks.say(refusal),), result="stranger"), None
        memory = self.chat_state.recall(message.address)
        try:
            if len(message.text) > MAX_MESSAGE_CHARS:
                raise Refused("invalid", "too_long")
            if message.attachment:
                return self._reply(_submit_request(message.attachment, message.address.group), message, actor, memory)
            return self._reply(self.interpreter.understand(message.text, actor, memory), message, actor, memory)
        except Refused as refusal:
            return BotAnswer(lines=safe_lines([self.tasks.say(refusal)]), result="refused"), _without_question(memory)
        except Exception:
            logging.getLogger(__name__).exception("a message could not be answered")
            return self._line("chat.fault", "failed"), None

    def _reply(
        self, asked: Request | BotQuestion | None, message: ChatMessage, actor: Actor, memory: Memory
    ) -> tuple[BotAnswer, Memory | None]:
        words, was_asking, memory = self.tasks.words, memory.question, _without_question(memory)
        match asked:
            case None:
                return self._line("chat.not_understood", "not_understood"), memory
            case BotQuestion():
                self.tasks.access.admit(message.address, asked.request.intent)
                lines = [words(f"which.{asked.lacks}"), *numbered(list(asked.choices.values()), words, MAX_CHOICES)]
                return BotAnswer(lines=safe_lines(lines), result="asked"), memory.model_copy(update={"question": asked})
            case Request(intent="forget"):
                return self._line("chat.forgotten"), None
            case Request(intent="small_talk"):
                return self._line("chat.small_talk"), memory
            case Request(intent="help"):
                usable = (name for name, tool in TOOLS.items() if not actor.roles.isdisjoint(tool.roles))
                return BotAnswer(lines=tuple(words(f"help.{name}") for name in ("intro", *usable, "forget"))), memory
            case Request(intent="cancel") if was_asking and not asked.arguments:
                return self._line("chat.canceled"), memory
            case Request(intent="confirm" | "cancel"):
                if "number" not in asked.arguments:
                    return self._line("chat.nothing_waits", "refused"), memory
                number = int(asked.arguments["number"])
                return self.tasks.confirm_or_cancel(number, message, actor, asked.intent == "confirm"), memory
        self.tasks.access.admit(message.address, asked.intent)
        task = self.chat_state.open(message, actor.name, asked)
        return self.tasks.start(task), _next_memory(asked, task.number, memory)

    def _line(self, key: str, result: TurnResult = "answered") -> BotAnswer:
        return BotAnswer(lines=(self.tasks.words(key),), result=result)


def _submit_request(attachment: Attachment, in_a_group: bool) -> Request:
    file = PurePath(attachment.name)
    if in_a_group or file.suffix.lower() != ".zip":
        raise Refused("invalid", "not_a_zip")
    return Request(intent=SLOW_TOOL, arguments={"name": file.stem.strip(), "code": attachment.code})


def _next_memory(request: Request, task: int, memory: Memory) -> Memory:
    """What to remember for a follow-up such as "and A002?", which repeats a read and never a write."""
    submission = request.arguments.get("submission") or request.arguments.get("name")
    writes = TOOLS[request.intent].writes
    return Memory(
        intent="status" if writes else request.intent if submission else memory.intent,
        submission=submission or memory.submission,
        task=task if writes else memory.task,
    )


def _without_question(memory: Memory) -> Memory:
    return memory.model_copy(update={"question": None})
