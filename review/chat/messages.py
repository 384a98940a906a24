"""What goes in and out of a conversation, and what is kept between its turns."""

from typing import Literal

from pydantic import Field

from agents.protocol.review_json import JsonRecord

ChatTaskState = Literal["pending", "running", "waiting_approval", "succeeded", "failed", "canceled"]
# What became of a message. A stranger is an unknown sender, or anyone in a group that is not allowed.
TurnResult = Literal["answered", "asked", "refused", "not_understood", "failed", "stranger"]


class Address(JsonRecord):
    conversation: str
    group: bool
    sender: str  # an ID that the transport vouches for
    reply_url: str = ""
    reply_until: float = 0.0


class Attachment(JsonRecord):
    name: str
    code: str  # by which the transport fetches it


class ChatMessage(JsonRecord):
    id: str
    address: Address
    text: str = ""
    attachment: Attachment | None = None


class BotAnswer(JsonRecord):
    """A reply, with ID numbers already masked."""

    lines: tuple[str, ...]
    result: TurnResult = "answered"
    heading: str = ""  # the task's number and state
    link: str = ""
    card: str = ""  # the secret name of a card to confirm or cancel on

    @property
    def text(self) -> str:
        return "\n".join(filter(None, [self.heading, *self.lines, self.link]))


class Request(JsonRecord):
    intent: str  # a tool's name, or a turn of the conversation such as `confirm`
    arguments: dict[str, str] = Field(default_factory=dict)


class BotQuestion(JsonRecord):
    request: Request
    lacks: str
    choices: dict[str, str] = Field(default_factory=dict)  # each value, and how it is shown


class Memory(JsonRecord):
    intent: str = "status"  # the last thing that was asked about a submission
    submission: str | None = None
    task: int | None = None
    question: BotQuestion | None = None


class Confirmation(JsonRecord):
    sender: str
    event: str


class ChatTask(JsonRecord):
    number: int = 0
    event: str
    card: str
    address: Address
    asked_by: str  # the account
    request: Request
    state: ChatTaskState = "pending"
    version: int | None = None  # of the submission, as its card showed it
    expires: float | None = None
    confirmed: Confirmation | None = None
    answer: BotAnswer | None = None
