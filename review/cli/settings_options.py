"""The options that make a `Settings`, written once for every command that reviews."""

import inspect
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

from review.cli import options
from review.settings import DEFAULT_PACK, BrokerSettings, LlmEndpoint, Settings

BROKER = ("broker", "in_flight", "priority", "prefer")
REPORTS = ("format", "lang", "templates", "show_ids", "office_name", "office_contact", "cure_days")
Command = Callable[..., None]
SettingsFor = Callable[[Path], Settings]


def _settings(
    out: Path,
    registry: options.Registry = None,
    snapshot: options.Snapshot = None,
    registry_timeout: options.Timeout = 10.0,
    pack: options.Pack = DEFAULT_PACK,
    region: options.Region = None,
    kb: options.Kb = None,
    weights: options.Weights = None,
    as_of: options.AsOf = None,
    format: options.Format = "md,pdf,docx",
    lang: options.Lang = "zh",
    templates: options.Templates = None,
    show_ids: options.ShowIds = False,
    office_name: options.OfficeName = None,
    office_contact: options.OfficeContact = None,
    cure_days: options.CureDays = None,
    ocr: options.Ocr = "rapidocr",
    ocr_models: options.OcrModels = None,
    jobs: options.Jobs = None,
    store: options.Store = None,
    audit_key: options.AuditKey = None,
    llm_base_url: options.LlmBaseUrl = None,
    llm_model: options.LlmModel = None,
    llm_in_house: options.LlmInHouse = False,
    llm_timeout: options.LlmTimeout = LlmEndpoint.timeout,
    llm_budget: options.LlmBudget = LlmEndpoint.budget,
    llm_concurrency: options.LlmConcurrency = LlmEndpoint.concurrency,
    llm_max_tokens: options.LlmMaxTokens = None,
    llm_extra: options.LlmExtra = None,
    broker: options.Broker = None,
    in_flight: options.InFlight = BrokerSettings.in_flight,
    priority: options.Priority = BrokerSettings.priority,
    prefer: options.Prefer = None,
) -> Settings:
    return Settings(
        out=out,
        as_of=options.day(as_of) if as_of else None,
        registry=registry,
        snapshot=snapshot,
        registry_timeout=registry_timeout,
        pack=pack,
        region=region,
        kb=kb,
        weights=weights,
        formats=options.formats(format),
        language=options.language(lang),
        templates=templates,
        show_ids=show_ids,
        office_name=" ".join((office_name or "").split()),
        office_contact=" ".join((office_contact or "").split()),
        cure_days=cure_days,
        ocr=ocr,
        ocr_models=ocr_models,
        jobs=jobs or options.cores(),
        store=store,
        audit_key=audit_key,
        llm=options.endpoint(
            llm_base_url, llm_model, llm_in_house, llm_timeout, llm_budget, llm_concurrency, llm_max_tokens, llm_extra
        ),
        broker=BrokerSettings(broker, in_flight, priority, prefer) if broker else None,
    )


def with_settings(*left_out: str) -> Callable[[Command], Command]:
    """Adds these options to a command, which gets them as `settings`: a function of its output folder."""
    shared = [p for name, p in inspect.signature(_settings).parameters.items() if name not in ("out", *left_out)]

    def decorate(command: Command) -> Command:
        @wraps(command)
        def called(**given: Any) -> None:
            chosen = {parameter.name: given.pop(parameter.name) for parameter in shared}
            command(**given, settings=lambda out: _settings(out, **chosen))

        own = [p for name, p in inspect.signature(command).parameters.items() if name != "settings"]
        parameters = [p.replace(kind=p.KEYWORD_ONLY) for p in (*own, *shared)]
        called.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
        called.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
        return called

    return decorate
