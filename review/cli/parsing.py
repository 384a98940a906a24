"""`parse` and `models pull`."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from policy_kb.errors import UsageError
from review.cli import options

RELEASES = "PaddlePaddle/PP-OCRv6_{size}_{role}_onnx"
models = typer.Typer(no_args_is_help=True, help="OCR models other than the bundled ones.")


def parse(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Any supported file, or a zip of them.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, with ID numbers as they are written.")] = False,
    draw: Annotated[
        Path | None, typer.Option(metavar="OUT", help="A folder for the pages, with what was seen drawn on them.")
    ] = None,
    ocr: options.Ocr = "rapidocr",
    ocr_models: options.OcrModels = None,
    show_ids: options.ShowIds = False,
) -> None:
    """Show what is seen in a file: text, cells, seals and marks, in reading order.

    Exit 0 also for a file that cannot be read: its problems are the answer.
    """
    from agents.document_parser.formats.archive import File
    from agents.reading import Reading
    from agents.report_composer.masking import masked
    from agents.wording import Wording
    from review import output
    from review.guard import checked_ocr, read_guarded
    from review.inbox import legible, opened
    from review.lane import Lane

    if not file.is_file():
        raise UsageError(f"{file}: {'a folder; give one of its files' if file.is_dir() else 'no such file'}")
    chosen, wording = checked_ocr(ocr, ocr_models), Wording.load("en")
    if draw:
        output.prepare(draw, "--draw")
    with Lane() as lane:
        parts = list(opened(file, legible(file.name)))
        readings = [read_guarded(p, chosen, lane) if isinstance(p, File) else Reading.of([p]) for p in parts]
    blocks = [block for reading in readings for block in reading.blocks]
    problems = [f"{wording.place(p.at)}: {wording.problem(p)}" for reading in readings for p in reading.problems]

    if as_json:
        seen = [
            {"type": b.type, "text": b.text, "at": {k: v for k, v in asdict(b.at).items() if v is not None}}
            for b in blocks
        ]
        typer.echo(json.dumps({"blocks": seen, "problems": problems}, ensure_ascii=False).encode(errors="replace"))
    else:
        lines = [f"{wording.place(b.at)}  {b.type}  {b.text}" for b in blocks] + [f"problem: {p}" for p in problems]
        for line in lines:
            typer.echo(options.printable(line if show_ids else masked(line)))
    if draw:
        from review.drawing import drawn_pages

        pages = [
            page
            for part, reading in zip(parts, readings, strict=True)
            if isinstance(part, File)
            for page in drawn_pages(part, reading)
        ]
        for number, page in enumerate(pages, 1):
            output.write(draw / f"page-{number:03}.png", page)
        typer.echo(
            f"{len(pages)} page(s) drawn in {draw}" if pages else "nothing to draw: this file has no pages", err=True
        )


@models.command()
def pull(
    to: Annotated[Path, typer.Option(metavar="DIR", help="The folder to give to --ocr-models afterwards.")],
    size: Annotated[
        str, typer.Option(metavar="tiny|small|medium", help="Larger is slower and more accurate.")
    ] = "small",
) -> None:
    """Download PaddlePaddle's own PP-OCRv6 releases from huggingface.co, or from the mirror in HF_ENDPOINT."""
    import os

    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    from huggingface_hub import hf_hub_download

    from agents.document_parser.vision.models import CONFIG, MODEL
    from review import output

    if size not in ("tiny", "small", "medium"):
        raise UsageError(f"--size: '{size}' is not tiny, small or medium")
    output.prepare(to, "--to")
    for role in ("det", "rec"):
        release = RELEASES.format(size=size, role=role)
        try:
            # The model comes last, since a folder with one counts as complete.
            for name in (CONFIG, MODEL):
                hf_hub_download(release, name, local_dir=to / role)
        except Exception as error:  # the hub's client lets its HTTP library's own errors through
            typer.echo(f"policy-review: could not fetch {release}: {str(error).strip().splitlines()[0]}", err=True)
            raise typer.Exit(1) from error
        typer.echo(f"{release} → {to / role}")
