"""Takes a task through its states. A write waits for confirmation, and then runs as whoever confirmed it."""

import logging
from collections.abc import Callable
from dataclasses import dataclass, replace

from agents.protocol.wording import Wording
from agents.report_composer.masking import masked
from review.casework.operations import Actor, Operations
from review.chat.messages import BotAnswer, ChatMessage, ChatTask, ChatTaskState, Confirmation, Request, TurnResult
from review.chat.state import ChatState
from review.chat.tool_types import ToolCall, ToolResult, words
from review.chat.tools import TOOLS, AccessControl, call_tool
from review.errors import Refused

CARD_MINUTES = 10
SLOW_TOOL = "submit"  # runs in the background, and reports when it is done


@dataclass(frozen=True)
class ChatTasks:
    operations: Operations
    chat_state: ChatState
    access: AccessControl
    fetch: Callable[[str], bytes]  # an attachment, by its code
    workbench: str

    @property
    def words(self) -> Wording:
        return words(self.operations.settings.language)

    def say(self, refusal: Refused) -> str:
        return refusal.worded(self.words)

    def start(self, task: ChatTask) -> BotAnswer:
        if task.request.intent == SLOW_TOOL and task.state == "pending":
            return self._answer(task, "pending", ToolResult([self.words("chat.accepted", n=task.number)]))
        return self.run(task)

    def run(self, task: ChatTask, announce: bool = False) -> BotAnswer:
        if task.state != "pending" or (running := self.chat_state.move(task, "running")) is None:
            return task.answer or self._progress(task)
        try:
            actor, running = self._actor(running), self._fetch_attachment(running)
            output = call_tool(ToolCall(self.operations, self.chat_state, actor, running))
            if output.version is None:
                return self._finish(running, "succeeded", self._answer(task, "succeeded", output), announce)
            who = "chat.to_approve" if TOOLS[task.request.intent].confirmed_by else "chat.to_confirm"
            output = replace(output, lines=[*output.lines, self.words(who, n=task.number, minutes=CARD_MINUTES)])
            card = self._answer(task, "waiting_approval", output).model_copy(update={"card": task.card})
            expires = self.chat_state.clock() + 60 * CARD_MINUTES
            return self._finish(running, "waiting_approval", card, announce, version=output.version, expires=expires)
        except Refused as refusal:
            output = ToolResult([self.say(refusal)])
            if refusal.kind == "forbidden" and task.confirmed:  # someone with the right may still confirm
                self.chat_state.move(running, "waiting_approval", confirmed=None)
                return self._answer(task, "waiting_approval", output, "refused")
            return self._finish(running, "failed", self._answer(task, "failed", output, "refused"), announce)
        except Exception:
            logging.getLogger(__name__).exception("task %s failed", task.number)
            failed = self._answer(task, "failed", ToolResult([self.words("chat.fault")]), "failed")
            return self._finish(running, "failed", failed, announce)

    def confirm_or_cancel(self, number: int, message: ChatMessage, actor: Actor, confirm: bool) -> BotAnswer:
        """Works only in the conversation where the task's card was shown."""
        self.expire()
        task = self.chat_state.task(number)
        if task is None or task.address.conversation != message.address.conversation:
            raise Refused("missing", "no_task", n=number)
        if task.confirmed and task.confirmed.event == message.id:
            return self.start(task)  # this very message, taken up again after a restart
        if task.state not in (("waiting_approval",) if confirm else ("waiting_approval", "pending")):
            return self._progress(task)
        role, own = TOOLS[task.request.intent].confirmed_by, actor.name == task.asked_by
        if not ((role in actor.roles or (own and not confirm)) if role else own):
            raise Refused("forbidden", "not_an_approver" if role else "not_the_asker")
        if confirm:
            confirmation = Confirmation(sender=message.address.sender, event=message.id)
            moved = self.chat_state.move(task, "pending", confirmed=confirmation)
            return self.start(moved) if moved else self._progress(task)
        return self._cancel(task, "chat.canceled")

    def expire(self) -> None:
        for task in self.chat_state.tasks(state="waiting_approval"):
            if self.chat_state.clock() >= (task.expires or 0):
                self._cancel(task, "chat.expired")

    def _cancel(self, task: ChatTask, why: str) -> BotAnswer:
        return self._finish(task, "canceled", self._answer(task, "canceled", ToolResult([self.words(why)])), False)

    def _actor(self, task: ChatTask) -> Actor:
        channel = self.chat_state.channel
        via = {"channel": channel, "task": str(task.number), "asked_by": task.asked_by, "message": task.event}
        sender = task.confirmed.sender if task.confirmed else task.address.sender
        actor = self.access.admit(task.address.model_copy(update={"sender": sender}), task.request.intent)
        if task.confirmed:
            via |= {"confirmed_by": actor.name, "confirmation": task.confirmed.event}
        return replace(actor, via={**actor.via, **via})

    def _fetch_attachment(self, task: ChatTask) -> ChatTask:
        """Stores the attachment at once, since its download code soon expires."""
        if "code" not in (given := task.request.arguments):
            return task
        stored = {"name": given["name"], "file": self.operations.store.put(self.fetch(given["code"]))}
        return self.chat_state.move(task, "running", request=Request(intent=SLOW_TOOL, arguments=stored)) or task

    def _finish(
        self, task: ChatTask, state: ChatTaskState, answer: BotAnswer, announce: bool, **changes: object
    ) -> BotAnswer:
        return answer if self.chat_state.move(task, state, announce, answer=answer, **changes) else self._progress(task)

    def _progress(self, task: ChatTask) -> BotAnswer:
        now = self.chat_state.task(task.number) or task
        if now.answer and now.state in ("succeeded", "failed", "canceled"):
            return now.answer.model_copy(update={"result": "answered"})
        return self._answer(now, now.state, ToolResult([]))

    def _answer(
        self, task: ChatTask, state: ChatTaskState, output: ToolResult, result: TurnResult = "answered"
    ) -> BotAnswer:
        return BotAnswer(
            heading=self.words("chat.heading", n=task.number, state=self.words(f"task.{state}")),
            lines=safe_lines(output.lines),
            result=result,
            link=self.workbench + (f"/submissions/{output.submission}" if output.submission else "/"),
        )


def safe_lines(lines: list[str]) -> tuple[str, ...]:
    """Masked, and each one line, so that no paper's words can pass for a line of the bot's."""
    return tuple(" ".join("".join(c if c.isprintable() else " " for c in masked(line)).split())[:600] for line in lines)
