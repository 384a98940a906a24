"""The options that several commands share. Each can also come from a POLICY_REVIEW_* variable."""

import json
import os
import re
from datetime import date
from pathlib import Path
from typing import Annotated, Any, Literal
from urllib.parse import urlsplit

import typer

from policy_kb.errors import UsageError
from review.settings import FORMATS, KEY_VARIABLE, LlmEndpoint
from review.settings import Format as FileFormat


def setting(name: str, metavar: str | None, help: str, **more: Any) -> Any:
    variable = "POLICY_REVIEW_" + name.upper().replace("-", "_")
    return typer.Option(f"--{name}", envvar=variable, show_envvar=False, metavar=metavar, help=help, **more)


Pack = Annotated[str, setting("pack", "NAME|DIR", "The policy pack: a bundled one, or a folder.")]
Region = Annotated[str | None, setting("region", "NAME", "Whose local rules and limits apply. Default: the pack's.")]
Kb = Annotated[Path | None, setting("kb", "DIR", "Imported statutes.")]
AsOf = Annotated[str | None, setting("as-of", "DATE", "The day whose policy applies. Default: today.")]
Weights = Annotated[Path | None, setting("weights", "FILE", "The weight matrix, in YAML or JSON.")]
Format = Annotated[str, setting("format", "LIST", "Any of md, pdf and docx (letters); json for review.json alone.")]
Lang = Annotated[str, setting("lang", "zh|en", "The reports' language.")]
Templates = Annotated[Path | None, setting("templates", "DIR", "Templates that replace the shipped ones by name.")]
ShowIds = Annotated[bool, setting("show-ids", None, "Leave ID numbers unmasked in reports.")]
OfficeName = Annotated[str | None, setting("office-name", "TEXT", "The office that sends the letters.")]
OfficeContact = Annotated[str | None, setting("office-contact", "TEXT", "Its telephone or address, for the letters.")]
CureDays = Annotated[int | None, setting("cure-days", "N", "The days that a notice gives the applicant.", min=1)]
Jobs = Annotated[int | None, setting("jobs", "N", "Worker processes. Default: one a core.", min=1)]
Ocr = Annotated[str, setting("ocr", "ENGINE", "rapidocr, or with their extras openvino or paddleocr.")]
OcrModels = Annotated[Path | None, setting("ocr-models", "DIR", "OCR models to use in place of the bundled ones.")]
Store = Annotated[str | None, setting("store", "URL", "The record, in SQLite or PostgreSQL. Default: DIR/review.db.")]
AuditKey = Annotated[Path | None, setting("audit-key", "FILE", "The key that signs the audit log.")]
Folder = Annotated[Path, typer.Argument(metavar="DIR", help="A run's output folder.")]
Registry = Annotated[
    str | None, setting("registry", "URL|PATH", "The registry: a URL, a workbook or a folder of CSVs.")
]
Snapshot = Annotated[str | None, setting("snapshot", "URL", "A snapshot, used when the registry fails.")]
Timeout = Annotated[float, setting("registry-timeout", "SECONDS", "The longest wait for one query.", min=0.01)]
Broker = Annotated[str | None, setting("broker", "URL", "RabbitMQ or Redis, to hand the work to workers.")]
InFlight = Annotated[int, setting("in-flight", "N", "Submissions with workers at once.", min=1)]
Priority = Annotated[int, setting("priority", "0-9", "Workers take higher first.", min=0, max=9)]
Prefer = Annotated[str | None, setting("prefer", "WORKER", "The worker to use while it is there.")]
LlmBaseUrl = Annotated[str | None, setting("llm-base-url", "URL", "An OpenAI-compatible endpoint. Default: no model.")]
LlmModel = Annotated[str | None, setting("llm-model", "NAME", f"Its model. A key goes in {KEY_VARIABLE}.")]
LlmInHouse = Annotated[bool, setting("llm-in-house", None, "It is the office's own, and may read unrecognised text.")]
LlmTimeout = Annotated[float, setting("llm-timeout", "SECONDS", "The deadline for one request.", min=0.01, max=3600)]
LlmBudget = Annotated[int, setting("llm-budget", "TOKENS", "The most that a batch may use.", min=0)]
LlmConcurrency = Annotated[int, setting("llm-concurrency", "N", "A batch's requests at once.", min=1)]
LlmMaxTokens = Annotated[
    int | None,
    setting("llm-max-tokens", "N", "The cap on each reply. A model that thinks first needs thousands.", min=1),
]
LlmExtra = Annotated[str | None, setting("llm-extra", "JSON", "More fields for each request.")]


def endpoint(
    base_url: str | None,
    model: str | None,
    in_house: bool,
    timeout: float,
    budget: int,
    concurrency: int,
    max_tokens: int | None = None,
    extra: str | None = None,
) -> LlmEndpoint | None:
    """No error message repeats its input, since an API key may have been pasted into it."""
    if not (base_url or model):
        return None
    if not (base_url and model):
        raise UsageError("--llm-base-url and --llm-model go together")
    found = LlmEndpoint(
        base_url.strip(), model.strip(), in_house, timeout, budget, concurrency, max_tokens, _fields(extra)
    )
    try:
        parts = urlsplit(found.base_url)
        plain = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        plain = False
    if not (plain and re.fullmatch(r"[!-~]+", found.base_url)) or re.search("[@?#]", found.base_url):
        raise UsageError(f"--llm-base-url: write it as https://HOST/v1, and put any key in {KEY_VARIABLE}")
    if not re.fullmatch(r"[!-~]*", found.key):
        raise UsageError(f"{KEY_VARIABLE}: it has a space or a character that no key has")
    return found


def _fields(written: str | None) -> str:
    try:
        fields = json.loads(written or "{}")
    except ValueError:
        fields = None
    if not isinstance(fields, dict):
        example = '{"chat_template_kwargs": {"enable_thinking": false}}'
        raise UsageError(f"--llm-extra: it is no JSON object, such as {example}")
    # The budget, the masking and the record all rest on these.
    if own := sorted(fields.keys() & {"model", "messages", "stream", "n", "max_tokens", "max_completion_tokens"}):
        raise UsageError(f"--llm-extra: '{own[0]}' cannot be set here; see --llm-model and --llm-max-tokens")
    return json.dumps(fields)


def formats(written: str) -> tuple[FileFormat, ...]:
    asked = set(re.findall(r"[^,\s]+", written.lower()))
    if not asked or asked - {*FORMATS, "json"}:
        raise UsageError(f"--format: '{written}' is not a list of md, pdf, docx and json")
    return tuple(name for name in FORMATS if name in asked)


def language(written: str) -> Literal["zh", "en"]:
    if written.lower() not in ("zh", "en"):
        raise UsageError(f"--lang: '{written}' is neither zh nor en")
    return "zh" if written.lower() == "zh" else "en"


def day(written: str | None) -> date:
    from policy_kb.text import squeeze
    from policy_kb.values.types import TYPES

    if written is None:
        return date.today()
    for value, start, end in TYPES["date"].find(squeeze(written)):
        if isinstance(value, date) and end - start == len(squeeze(written)):
            return value
    raise UsageError(f"--as-of: '{written}' is not a date; write the year first, as in 2026-03-05")


def printable(text: str) -> str:
    """No escape code in a file's name or a paper's words reaches the terminal."""
    return "".join(char if char.isprintable() else " " for char in text)


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
