"""`kb`: official texts, and the packs that rest on them."""

import json
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from policy_kb.errors import UsageError
from review.cli import kb_packs, options
from review.cli.options import printable, setting
from review.cli.terminal import complain, say
from review.settings import DEFAULT_PACK

if TYPE_CHECKING:
    from policy_kb.library import Library

app = typer.Typer(no_args_is_help=True, help="Statutes, citations and policy packs.")
Base = Annotated[Path, setting("kb", "DIR", "The folder of imported statutes.")]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
What = Annotated[str, typer.Argument(metavar="WHAT", help="A citation, an ID, a clause of the pack or a concept.")]
MAX_TEXT_CHARS = 100_000


@app.command("import")
def import_(
    path: Annotated[
        Path, typer.Argument(metavar="PATH", help="A statute in Markdown, text, Word or PDF, or a folder.")
    ],
    kb: Base,
    vectors: Annotated[
        str | None, typer.Option(metavar="MODEL", help="A sentence-transformers model, by hub name or folder.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Split statutes into articles and keep them. Exit 1: some files could not be read, and the rest were kept."""
    from policy_kb.statutes.database import KnowledgeBase, store
    from policy_kb.statutes.index import Index
    from policy_kb.statutes.vectors import Vectors
    from review.cli.kb_import import read_statutes
    from review.publishing import output_files

    texts, faults = read_statutes(path)
    for fault in faults:
        complain(str(fault))
    if not texts:
        raise typer.Exit(1)
    output_files.prepare(kb, "--kb")
    rows = []
    for (file, (statute, provisions)), change in zip(texts.items(), store(kb, texts.values()), strict=True):
        counts = Counter(provision.kind for provision in provisions if provision.number)
        sizes = {"articles": counts["article"], "sections": counts["section"], "annexes": counts["annex"]}
        rows.append({"file": file, "id": statute.id, "law": statute.title, **sizes, "change": change})
        if not as_json:
            parts = ", ".join(f"{count} {name}" for name, count in sizes.items() if count)
            unsaid = [name for name in ("level", "since") if getattr(statute, name) is None]
            note = f"  (the text gives no {' or '.join(unsaid).replace('since', 'date')})" if unsaid else ""
            typer.echo(printable(f"{change:9} {statute.id}: {parts}{note}"))
    Index.of(base := KnowledgeBase(kb))
    Vectors.of(base, vectors)
    total = sum(provision.kind == "article" for _, provisions in texts.values() for provision in provisions)
    _print_json(rows) if as_json else typer.echo(f"{len(rows):,} texts, {total:,} articles")
    raise typer.Exit(1 if faults else 0)


@app.command()
def search(
    text: Annotated[str, typer.Argument(metavar="TEXT", help="A question, in everyday words.")],
    kb: Base,
    pack: options.Pack = DEFAULT_PACK,
    region: options.Region = None,
    as_of: options.AsOf = None,
    top: Annotated[int, typer.Option(metavar="N", min=1, max=100, help="How many to give.")] = 10,
    vectors: Annotated[bool, typer.Option(help="Use the vectors, if the import made any.")] = True,
    as_json: Json = False,
) -> None:
    """The provisions in force that best answer a question."""
    from agents.protocol.wording import Wording
    from policy_kb.search import Search
    from policy_kb.statutes.vectors import Vectors

    library, wording = _library(pack, region, kb), Wording.load("zh")
    assert library.base
    finder = Search(library, library.base, Vectors.of(library.base) if vectors else None)
    hits = finder.find(_check_length(text), options.day(as_of), top)
    if as_json:
        _print_json([hit.to_json() for hit in hits])
        return
    for hit in hits:
        typer.secho(printable(wording.provision(hit.statute.title, hit.provision.key)), bold=True)
        typer.echo(printable(f"  {hit.provision.text[:160]}{'…' * (len(hit.provision.text) > 160)}"))
    if not hits:
        say("nothing in force matches", err=True)


@app.command()
def cite(
    text: Annotated[str, typer.Argument(metavar="TEXT", help="Any text that cites laws.")],
    kb: options.Kb = None,
    pack: options.Pack = DEFAULT_PACK,
    region: options.Region = None,
    as_of: options.AsOf = None,
    matter: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Also hold each citation's subject and place against this matter."),
    ] = None,
    lang: options.Lang = "zh",
    as_json: Json = False,
) -> None:
    """Check each citation in a text."""
    from agents.protocol.wording import Wording
    from policy_kb.citation_status import citation_status
    from policy_kb.law.citation_parser import find_citations
    from policy_kb.text import squeeze

    library, wording, day = _library(pack, region, kb), Wording.load(options.language(lang)), options.day(as_of)
    if matter and matter not in library.pack.matters:
        raise UsageError(f"--matter: no matter '{matter}'; there are {', '.join(library.pack.matters)}")
    text, rows = squeeze(_check_length(text)), []
    for citation in find_citations(text, library.names):
        found = citation_status(citation, text, library, day, matter)
        article = wording.article(citation.title, citation.article)
        row = {
            "law": citation.title,
            "article": citation.article,
            "status": found.status,
            "parts": [{"paragraph": paragraph, "item": item} for paragraph, item in citation.parts],
            "fault": found.fault,
            "suggestion": found.suggestion and found.suggestion._asdict(),
            "message": article + " " * (lang == "en") + wording.advice(found),
        }
        rows.append(row)
    if as_json:
        _print_json(rows)
    else:
        typer.echo("\n".join(printable(str(row["message"])) for row in rows) or "no citation was found")


@app.command()
def show(
    what: What,
    kb: options.Kb = None,
    against: Annotated[
        str | None, typer.Option(metavar="WHAT", help="Say which would win if the two disagreed, and why.")
    ] = None,
    pack: options.Pack = DEFAULT_PACK,
    region: options.Region = None,
    as_of: options.AsOf = None,
) -> None:
    """One article, text or concept: its wording, whether it applies, and what it is linked to."""
    from review.cli.kb_text import Explainer

    explainer = Explainer(_library(pack, region, kb), options.day(as_of))
    for line in explainer.contest(what, against) if against else explainer.account(what):
        typer.echo(printable(line))


@app.command()
def graph(
    what: What,
    out: Annotated[Path, typer.Option(metavar="FILE", help="A .png, .svg or .pdf.")] = Path("graph.png"),
    kb: options.Kb = None,
    pack: options.Pack = DEFAULT_PACK,
    region: options.Region = None,
    as_of: options.AsOf = None,
) -> None:
    """Draw what leads to an article, text or concept, and what it leads to."""
    from agents.report_composer.templates import Templates
    from review.cli.kb_text import Explainer
    from review.publishing import output_files

    if (suffix := out.suffix.lower()) not in (".png", ".svg", ".pdf"):
        raise UsageError(f"--out: {out} is not a .png, .svg or .pdf")
    data = Explainer(_library(pack, region, kb), options.day(as_of)).neighbourhood(what)
    output_files.prepare(out.parent)
    output_files.write(out, Templates().typeset("graph", data, {}, suffix[1:]))
    typer.echo(out)


app.command()(kb_packs.test)
app.command()(kb_packs.new)
app.command()(kb_packs.diff)


def _library(pack: str, region: str | None, kb: Path | None) -> "Library":
    from policy_kb.library import Library
    from policy_kb.pack_format.load import load_pack
    from policy_kb.statutes.database import KnowledgeBase

    return Library(load_pack(pack, region), KnowledgeBase(kb) if kb else None)


def _check_length(text: str) -> str:
    if len(text) > MAX_TEXT_CHARS:
        raise UsageError(f"TEXT may have {MAX_TEXT_CHARS:,} characters")
    return text


def _print_json(value: object) -> None:
    typer.echo(json.dumps(value, ensure_ascii=False).encode(errors="replace"))
