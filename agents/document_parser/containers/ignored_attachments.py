"""Attachments that programs add for other programs. They are no papers, and must not hold a submission."""

import re

_INVOICE = re.compile(rb"(?is)(\xef\xbb\xbf)?\s*(<[?!][^>]*>\s*)*<[\w:.-]*(invoice|xbrl)")
_SUFFIXES = ".p7s", ".sig", "signature.asc", ".joboptions", ".vcf"


def is_invoice_xml(data: bytes) -> bool:
    """Told by the root element. An electronic invoice or ticket attaches a copy of its own figures as XML."""
    return bool(_INVOICE.match(data[:2_000]))


def is_signature_or_settings(name: str) -> bool:
    """A detached signature, a sender's card, or the settings that a PDF was made with."""
    return name.lower().endswith(_SUFFIXES)
