"""An e-mail's parts, and how they are taken from a .eml file."""

import email
import email.header
import email.policy
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from email.errors import CloseBoundaryNotFoundDefect
from email.message import Message
from typing import Literal

from agents.document_parser.formats.csv_text import decoded

_HEADERS = re.compile(rb"(?:From .*\n)?(?:[!-9;-~]+:.*\n(?:[ \t].*\n)*)+")
_SIGNATURES = "pkcs7-signature", "pgp-signature"


@dataclass
class Mail:
    subject: str
    bodies: list[tuple[Literal["plain", "html"], str]] = field(default_factory=list)
    attachments: list[tuple[str, bytes | None]] = field(default_factory=list)  # None: it cannot be taken out
    pictures: list[bytes] = field(default_factory=list)  # those that the body shows
    truncated: bool = False

    def attach(self, name: str, content: bytes | None, content_id: str) -> None:
        if content and content_id and any(f"cid:{content_id}" in text for _, text in self.bodies):
            self.pictures.append(content)
        else:
            self.attachments.append((name, content))


class _RawHeaders(email.policy.Compat32):
    """Chinese mail programs put bare GBK in headers, which every stock policy replaces with U+FFFD."""

    def header_fetch_parse(self, name: str, value: str) -> str:
        return re.sub(r"\r?\n", "", value)


def is_eml(data: bytes) -> bool:
    """A memo may begin with From: and To: as well, but has none of the headers that only programs write."""
    headers = _HEADERS.match(data[:100_000])
    names = set(re.findall(rb"(?m)^[\w-]+(?=:)", headers[0].lower())) if headers else set()
    return b"from" in names and bool(names & {b"mime-version", b"message-id", b"received", b"content-type"})


def parse_eml(data: bytes) -> Mail:
    message = email.message_from_bytes(data, policy=_RawHeaders(max_line_length=None))
    mail = Mail(_header(message.get("subject", "")))
    mail.truncated = any(isinstance(defect, CloseBoundaryNotFoundDefect) for defect in message.defects)
    parts = list(_parts(message))
    for part in filter(_is_body, parts):
        text = _text(_content(part), part.get_content_charset())
        mail.bodies.append(("html" if part.get_content_subtype() == "html" else "plain", text))
    for part in parts:
        if not _is_body(part) and not part.get_content_subtype().endswith(_SIGNATURES):
            name = _header(part.get_filename("")) or f"attachment.{part.get_content_subtype()}"
            mail.attach(name, _content(part), part.get("content-id", "").strip("<> "))
    return mail


def _parts(part: Message) -> Iterator[Message]:
    """A forwarded e-mail is one part. Of a body in several forms the last is the richest, and the others repeat it."""
    if part.get_content_maintype() != "multipart" or not part.is_multipart():
        yield part
        return
    forms = [list(_parts(child)) for child in part.get_payload() if isinstance(child, Message)]
    shown = [form for form in forms if any(map(_is_body, form))][-1:]
    for form in forms:
        is_repeat = part.get_content_subtype() == "alternative" and form not in shown
        yield from (inner for inner in form if not (is_repeat and _is_body(inner)))


def _is_body(part: Message) -> bool:
    is_attached = part.get_filename() or part.get_content_disposition() == "attachment"
    return part.get_content_type() in ("text/plain", "text/html") and not is_attached


def _content(part: Message) -> bytes:
    if part.is_multipart():
        return b"".join(inner.as_bytes() for inner in part.get_payload() if isinstance(inner, Message))
    content = part.get_payload(decode=True)
    return content if isinstance(content, bytes) else b""


def _header(value: str) -> str:
    words = email.header.decode_header(value)
    return "".join(_text(w.encode(errors="surrogateescape") if isinstance(w, str) else w, c) for w, c in words).strip()


def _text(data: bytes, charset: str | None) -> str:
    """What is labelled GB2312 is often GBK, and what has no label may be anything."""
    with suppress(LookupError, UnicodeError):
        return data.decode(charset or "utf-8")
    return decoded(data) or data.decode(errors="replace")
