"""All that a review is a function of. Contents are named by their hashes, and kept in the store."""

from datetime import date
from functools import cache
from typing import Literal

from agents.llm.gateway import Reply
from agents.protocol.blocks import Problem
from agents.protocol.messages import Duplicate, Intervention, LegalBasis, Lookup
from agents.protocol.review_json import Input, JsonRecord
from agents.protocol.wording import Wording
from policy_kb.text import Language


class LlmSetup(JsonRecord):
    """Where the model is reached is no part of the record."""

    name: str
    in_house: bool
    language: Language


class Setup(JsonRecord):
    """What the reviews of a batch share."""

    pack: dict[str, str]  # by path within it
    region: str | None
    weights: Input
    kb: str | None  # the digest of the imported statutes
    ocr: dict[str, str]
    language: Language
    sentences: dict[str, str]  # those that replace the shipped ones
    model: LlmSetup | None = None

    def wording(self) -> Wording:
        return Wording(self.language, {**shipped_wording(self.language).sentences, **self.sentences})


class FileWithReading(Input):
    reading: str


class Inputs(JsonRecord):
    format: Literal[1] = 1
    submission: str
    as_of: date
    setup: Setup
    files: tuple[FileWithReading, ...]
    problems: tuple[Problem, ...] = ()  # of files that could not even be opened
    interventions: tuple[Intervention, ...] = ()
    duplicates: tuple[Duplicate, ...] = ()
    # The rest is filled in as the review runs.
    answers: tuple[Lookup, ...] = ()
    basis: LegalBasis | None = None  # what imported statutes said, so that a replay needs none
    replies: tuple[Reply, ...] = ()  # the model's
    answers_then: tuple[Lookup, ...] = ()  # when it was asked, so that a recheck does not unsay its replies
    code: str = ""
    # Only on the way to a review, and never recorded. Without a batch to charge it to, no model is asked.
    batch: str = ""

    def to_bytes(self) -> bytes:
        return self.model_dump_json().encode()

    def unanswered(self) -> "Inputs":
        unasked = {"replies": (), "answers_then": (), "batch": ""}
        return self.model_copy(update={"answers": (), "basis": None, "code": "", **unasked})

    def charged_to(self, batch: str, earlier: "Inputs | None") -> "Inputs":
        """Free to ask the model, but not what it has answered before."""
        if self.setup.model is None:
            return self
        said = earlier.replies if earlier and earlier.setup.model == self.setup.model else ()
        return self.model_copy(update={"batch": batch, "replies": tuple(reply for reply in said if reply.heard)})

    @property
    def all_heard(self) -> bool:
        return all(reply.heard for reply in self.replies)

    def same_as(self, other: "Inputs") -> bool:
        def said(inputs: Inputs) -> object:
            answers = [(a.query, a.parameters, a.gist) for a in inputs.answers]
            replies = {reply.request: reply.content if reply.heard else None for reply in inputs.replies}
            return inputs.unanswered(), inputs.code, answers, replies

        return said(self) == said(other)


@cache
def shipped_wording(language: Language) -> Wording:
    return Wording.load(language)
