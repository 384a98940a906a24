"""`run` and `demo`."""

from datetime import date
from importlib.resources import files
from pathlib import Path
from typing import Annotated

import typer

from review.cli import options, serving
from review.cli.options import setting
from review.settings import Endpoint, Sending, Settings

SAMPLES = Path(str(files("samples")))
SAMPLES_AS_OF = date(2026, 10, 15)


def run(
    inbox: Annotated[
        Path, typer.Argument(metavar="INBOX", help="A folder with one subfolder or zip for each submission.")
    ],
    out: Annotated[Path, setting("out", "DIR", "Where the reviews go.")],
    registry: options.Registry = None,
    snapshot: options.Snapshot = None,
    registry_timeout: options.Timeout = 10.0,
    pack: options.Pack = "social_insurance",
    region: options.Region = None,
    kb: options.Kb = None,
    weights: options.Weights = None,
    as_of: options.AsOf = None,
    format: options.Format = "md,pdf",
    lang: options.Lang = "zh",
    templates: options.Templates = None,
    show_ids: options.ShowIds = False,
    ocr: options.Ocr = "rapidocr",
    ocr_models: options.OcrModels = None,
    jobs: options.Jobs = None,
    store: options.Store = None,
    audit_key: options.AuditKey = None,
    llm_base_url: options.LlmBaseUrl = None,
    llm_model: options.LlmModel = None,
    llm_in_house: options.LlmInHouse = False,
    llm_timeout: options.LlmTimeout = Endpoint.timeout,
    llm_budget: options.LlmBudget = Endpoint.budget,
    llm_concurrency: options.LlmConcurrency = Endpoint.concurrency,
    broker: Annotated[str | None, setting("broker", "URL", "RabbitMQ or Redis, to hand the work to workers.")] = None,
    in_flight: Annotated[
        int, setting("in-flight", "N", "Submissions with workers at once.", min=1)
    ] = Sending.in_flight,
    priority: Annotated[int, setting("priority", "0-9", "Workers take higher first.", min=0, max=9)] = Sending.priority,
    prefer: Annotated[str | None, setting("prefer", "WORKER", "The worker to use while it is there.")] = None,
) -> None:
    """Review every submission in INBOX.

    Exit 0: all were reviewed, whatever the outcomes. 1: some could not be. 2: the call was wrong.
    """
    from review.cli.progress import run_batch

    settings = Settings(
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
        ocr=ocr,
        ocr_models=ocr_models,
        jobs=jobs or options.cores(),
        store=store,
        audit_key=audit_key,
        llm=options.endpoint(llm_base_url, llm_model, llm_in_house, llm_timeout, llm_budget, llm_concurrency),
    )
    raise typer.Exit(run_batch(inbox, settings, Sending(broker, in_flight, priority, prefer) if broker else None))


def demo(
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where the reviews go.")] = Path("demo-out"),
    kb: options.Kb = None,
    weights: options.Weights = None,
    format: options.Format = "md,pdf",
    lang: options.Lang = "zh",
    templates: options.Templates = None,
    show_ids: options.ShowIds = False,
    ocr: options.Ocr = "rapidocr",
    ocr_models: options.OcrModels = None,
    jobs: options.Jobs = None,
    llm_base_url: options.LlmBaseUrl = None,
    llm_model: options.LlmModel = None,
    llm_in_house: options.LlmInHouse = False,
    llm_timeout: options.LlmTimeout = Endpoint.timeout,
    llm_budget: options.LlmBudget = Endpoint.budget,
    llm_concurrency: options.LlmConcurrency = Endpoint.concurrency,
    serve: Annotated[bool, typer.Option("--serve", help="Then open the workbench, with demo accounts.")] = False,
    port: serving.Port = serving.PORT,
) -> None:
    """Review the bundled samples, which are invented."""
    from review.cli.progress import run_batch
    from review.web.site import Site

    settings = Settings(
        out=out,
        as_of=SAMPLES_AS_OF,
        registry=f"sqlite:///{SAMPLES / 'registry.sqlite'}",
        kb=kb,
        weights=weights,
        formats=options.formats(format),
        language=options.language(lang),
        templates=templates,
        show_ids=show_ids,
        ocr=ocr,
        ocr_models=ocr_models,
        jobs=jobs or options.cores(),
        llm=options.endpoint(llm_base_url, llm_model, llm_in_house, llm_timeout, llm_budget, llm_concurrency),
    )
    if serve:
        Site(port=port).listening().close()  # a port that is taken is better known now
    failed = run_batch(SAMPLES / "inbox", settings)
    if serve:
        serving.open_workbench(settings, Site(port=port), demo=True)
    raise typer.Exit(failed)
