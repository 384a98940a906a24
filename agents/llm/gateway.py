"""The agents' only way to a model. It redacts each request, and reuses a stored reply if there is one."""

import hashlib
import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Generic, Protocol, TypeVar, get_args

from pydantic import AfterValidator, BaseModel, ConfigDict

from agents.llm.grounding import Ungrounded
from agents.llm.redaction import Placeholders, Redactor
from agents.protocol.messages import LlmFailure, NoReply
from policy_kb.text import Language

PROMPTS = Path(__file__).with_name("prompts")

OneLine = Annotated[str, AfterValidator(lambda text: " ".join("".join(c for c in text if _is_text(c)).split()))]


class LlmAnswer(BaseModel):
    """The shape that a prompt asks for: a flat JSON object."""

    model_config = ConfigDict(frozen=True, str_max_length=600)


A = TypeVar("A", bound=LlmAnswer)
T = TypeVar("T")


@dataclass(frozen=True)
class Prompt(Generic[A]):
    file: Path
    answer: type[A]
    max_tokens: int = 400

    @property
    def role(self) -> str:
        return self.file.stem

    @property
    def text(self) -> str:
        return "\n".join(path.read_text("utf-8") for path in (self.file, PROMPTS / "every_role.md"))

    def digest(self, request: str) -> str:
        """Leaves out the prompt's wording, so that a release may reword it and still replay."""
        return hashlib.sha256(f"{self.role}\n{request}".encode()).hexdigest()


@dataclass(frozen=True)
class Reply:
    """The stored result of one request. Its content still has the placeholders."""

    request: str  # the digest
    role: str
    content: str = ""  # JSON of the prompt's shape
    failure: LlmFailure | None = None
    status: int | None = None  # HTTP, where that is the failure
    attempts: int = 0
    tokens_in: int = 0
    tokens_out: int = 0
    seconds: float = 0.0

    @property
    def heard(self) -> bool:
        return self.failure not in get_args(NoReply)


class LanguageModel(Protocol):
    def reply(self, prompt: Prompt[A], request: str) -> Reply:
        """Never raises when the endpoint fails: the failure is in the reply."""


@dataclass(frozen=True)
class LlmGateway:
    redactor: Redactor
    language: Language  # of the first review, so that a translation finds the same replies
    model: LanguageModel | None = None  # with none, only stored replies are used
    replies: dict[str, Reply] = field(default_factory=dict)
    void: set[str] = field(default_factory=set)  # requests whose answer was not grounded
    corrected: Redactor | None = None  # also hides the values that reviewers typed

    def ask(self, prompt: Prompt[A], data: Mapping[str, object], ground: Callable[[A], T]) -> T | None:
        """Every answer passes through `ground`, which raises Ungrounded if the model made something up."""
        # A reply from before a correction is reused. A new request also hides the corrected values.
        for placeholders in map(Placeholders, filter(None, (self.redactor, self.corrected))):
            request = json.dumps(placeholders.redact({"language": self.language, **data}), ensure_ascii=False)
            if (digest := prompt.digest(request)) in self.replies:
                break
        if self.model and digest not in self.replies:
            self.replies[digest] = self.model.reply(prompt, request)
        if (reply := self.replies.get(digest)) is None or reply.failure:
            return None
        answer = prompt.answer.model_validate_json(reply.content)
        try:
            words = {name: placeholders.restore(text) for name, text in answer if isinstance(text, str)}
            return ground(answer.model_copy(update=words))
        except Ungrounded:
            self.void.add(digest)
            return None


def _is_text(char: str) -> bool:
    return char.isprintable() or char.isspace()
