"""What a run is told."""

from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Literal

from policy_kb.text import Language


@dataclass(frozen=True)
class Settings:
    out: Path
    as_of: date
    registry: str | None = None
    snapshot: str | None = None
    registry_timeout: float = 10.0
    pack: str = "social_insurance"
    region: str | None = None
    kb: Path | None = None
    weights: Path | None = None
    formats: tuple[Literal["md", "pdf"], ...] = ("md", "pdf")
    language: Language = "zh"
    templates: Path | None = None
    show_ids: bool = False
    ocr: str = "rapidocr"
    ocr_models: Path | None = None
    jobs: int = 1
