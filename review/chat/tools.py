"""The chat's tools: each one's arguments, who may use it, and whether it writes. Roles are checked at each call."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import partial

from pydantic import BaseModel, Field, ValidationError

from agents.protocol.messages import Outcome
from review.casework import actions
from review.casework.actions import RequiredNote, Role
from review.casework.operations import DECIDERS, READERS, Actor
from review.chat import read_tools, write_tools
from review.chat.messages import Address
from review.chat.tool_types import ToolCall, ToolResult
from review.errors import Refused


class NoArguments(BaseModel):
    pass


class OneSubmission(BaseModel):
    submission: str


class OverrideArguments(OneSubmission):
    check: str
    result: Outcome
    reason: RequiredNote


class PolicyQuestion(BaseModel):
    question: str = Field(max_length=2000)


class OneTask(BaseModel):
    number: int


class SentFile(BaseModel):
    name: str
    file: str  # the zip's hash in the store


@dataclass(frozen=True)
class Tool:
    schema: type[BaseModel]
    roles: tuple[Role, ...]  # any of which may ask for it
    run: Callable[..., ToolResult]
    preview: Callable[..., ToolResult | None] | None = None  # for a tool that writes: the card to confirm
    confirmed_by: Role | None = None  # by default, only whoever asked

    @property
    def writes(self) -> bool:
        return self.preview is not None


def _decision(
    action: Callable[..., actions.Action], schema: type[BaseModel] = OneSubmission, second: bool = False
) -> Tool:
    def step(work: Callable[..., ToolResult], call: ToolCall, submission: str, **rest: object) -> ToolResult:
        return work(call, submission, action(**rest))

    run, preview = partial(step, write_tools.perform), partial(step, write_tools.preview)
    return Tool(schema, DECIDERS if second else ("reviewer",), run, preview, "approver" if second else None)


TOOLS = {
    "status": Tool(OneSubmission, READERS, read_tools.status),
    "why": Tool(OneSubmission, READERS, read_tools.why),
    "missing": Tool(OneSubmission, READERS, read_tools.missing),
    "today": Tool(NoArguments, READERS, read_tools.today),
    "policy": Tool(PolicyQuestion, READERS, read_tools.policy),
    "task": Tool(OneTask, READERS, read_tools.task),
    "recheck": _decision(actions.Recheck),
    "override": _decision(actions.Override, OverrideArguments),
    "sign_off": _decision(actions.SignOff),
    "approve": _decision(actions.Approve, second=True),
    "submit": Tool(SentFile, ("reviewer",), write_tools.submit, write_tools.preview_submission),
}


@dataclass(frozen=True)
class AccessControl:
    """Accounts and groups are looked up at each call, so a right that is withdrawn also stops a pending card."""

    account_of: Callable[[str], Actor | None]
    groups: Collection[str]

    def admit(self, address: Address, tool: str | None = None) -> Actor:
        if address.group and address.conversation not in self.groups:
            raise Refused("forbidden", "unknown_group", id=address.conversation)
        if (actor := self.account_of(address.sender)) is None:
            raise Refused("forbidden", "unknown_sender", id=address.sender)
        actor.must_be(*(TOOLS[tool].roles if tool else READERS))
        return actor


def call_tool(call: ToolCall) -> ToolResult:
    """Runs the task's tool. An unconfirmed write returns its preview instead, which has a `version`."""
    tool = TOOLS[call.task.request.intent]
    call.actor.must_be(*tool.roles)
    try:
        arguments = dict(tool.schema.model_validate(call.task.request.arguments))
    except ValidationError as error:
        raise Refused("invalid", "too_long") from error
    card = tool.preview(call, **arguments) if tool.preview and not call.task.confirmed else None
    return card or tool.run(call, **arguments)
