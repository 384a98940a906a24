"""The files attached to an e-mail."""

from collections.abc import Iterator
from posixpath import splitext

from agents.document_parser.containers.ignored_attachments import is_invoice_xml, is_signature_or_settings
from agents.document_parser.containers.member import Member, unsupported
from agents.document_parser.formats.mail import Mail
from agents.protocol.blocks import Problem


def mail_attachments(mail: Mail) -> Iterator[Member | Problem]:
    # An invoice's XML is a copy only where the invoice itself comes with it.
    printed = {splitext(name)[0] for name, _ in mail.attachments if name.lower().endswith((".pdf", ".ofd"))}
    for name, content in mail.attachments:
        if content is None:
            yield unsupported(name)
        elif not is_signature_or_settings(name) and not (splitext(name)[0] in printed and is_invoice_xml(content)):
            yield Member.of(name, content)
