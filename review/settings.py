"""The settings of a run, the workbench, the chat or a worker."""

import os
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Literal

from policy_kb.text import Language

DEFAULT_PACK = "social_insurance"
STORE_FILE = "review.db"
KEY_VARIABLE = "POLICY_REVIEW_LLM_API_KEY"
Format = Literal["md", "pdf", "docx"]
FORMATS: tuple[Format, ...] = ("md", "pdf", "docx")


@dataclass(frozen=True)
class LlmEndpoint:
    """A language model, and the limits on a batch's use of it."""

    base_url: str
    model: str
    in_house: bool = False
    timeout: float = 60.0  # seconds for one request
    budget: int = 1_000_000  # tokens
    concurrency: int = 4
    max_tokens: int | None = None  # for each reply, in place of each prompt's own cap
    extra: str = "{}"  # more fields for each request, as JSON

    @property
    def key(self) -> str:
        """Not a field, so that it is never printed, stored or handed to another process."""
        return os.environ.get(KEY_VARIABLE, "").strip()


@dataclass(frozen=True)
class BrokerSettings:
    """How reading and reviewing are handed to workers."""

    url: str
    in_flight: int = 16  # submissions
    priority: int = 5
    prefer: str | None = None


@dataclass(frozen=True)
class Settings:
    out: Path
    as_of: date | None = None  # by default, the day on which a submission's files were first reviewed
    registry: str | None = None
    snapshot: str | None = None
    registry_timeout: float = 10.0
    pack: str = DEFAULT_PACK
    region: str | None = None
    kb: Path | None = None
    weights: Path | None = None
    formats: tuple[Format, ...] = FORMATS
    language: Language = "zh"
    templates: Path | None = None
    show_ids: bool = False
    ocr: str = "rapidocr"
    ocr_models: Path | None = None
    jobs: int = 1
    store: str | None = None
    audit_key: Path | None = None
    llm: LlmEndpoint | None = None
    broker: BrokerSettings | None = None
    office_name: str = ""
    office_contact: str = ""
    cure_days: int | None = None

    @property
    def at_once(self) -> int:
        """How many submissions are in progress together."""
        return self.broker.in_flight if self.broker else self.jobs

    @property
    def store_url(self) -> str:
        return store_url(self.out, self.store)


def store_url(folder: Path, given: str | None) -> str:
    from sqlalchemy import URL

    return given or URL.create("sqlite", database=str(folder / STORE_FILE)).render_as_string()
