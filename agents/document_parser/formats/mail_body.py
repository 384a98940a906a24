"""What an e-mail itself says. Its attachments are files of their own."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from agents.document_parser.formats.html_xml import read_markup
from agents.document_parser.formats.image import read_pasted
from agents.document_parser.formats.mail import Mail
from agents.document_parser.formats.word_model import paragraphs
from agents.document_parser.ocr.engine import Engine
from agents.protocol.blocks import Block, Locator, Problem

MAX_COVER_NOTE_CHARS = 300  # a longer body may be a paper


def read_mail(mail: Mail, engine: Engine) -> Iterator[Block | Problem]:
    # As text, a subject that names a form would make the e-mail that form.
    yield from [Block("mark", mail.subject, Locator())] if mail.subject else []
    body = [
        replace(part, leaf=index) if isinstance(part, Block) else part
        for index, (kind, text) in enumerate(mail.bodies)
        if text.strip()
        for part in (read_markup(text) if kind == "html" else paragraphs(text.splitlines()))
    ]
    blocks = [part for part in body if isinstance(part, Block)]
    is_short = sum(len(block.text) for block in blocks) <= MAX_COVER_NOTE_CHARS
    has_table = any(block.frame.left for block in blocks)
    yield from as_marks(body) if (mail.attachments or mail.pictures) and is_short and not has_table else body
    yield from read_pasted(mail.pictures, engine, first_page=len(mail.bodies))
    if mail.truncated:
        yield Problem("truncated")


def as_marks(parts: Iterable[Block | Problem]) -> Iterator[Block | Problem]:
    """Words that only accompany papers are shown to the reviewer, and are no paper themselves."""
    for part in parts:
        yield replace(part, type="mark") if isinstance(part, Block) and part.type in ("text", "cell") else part
