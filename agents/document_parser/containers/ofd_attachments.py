"""The files attached to an OFD document."""

import posixpath
from collections.abc import Iterator

from agents.document_parser.containers.ignored_attachments import is_invoice_xml, is_signature_or_settings
from agents.document_parser.containers.member import Member
from agents.document_parser.formats.zip_xml import Package, attribute, resolve
from agents.protocol.blocks import Locator, Problem


def ofd_attachments(package: Package) -> Iterator[Member | Problem]:
    for body in package.xml("OFD.xml").iterfind("{*}DocBody"):
        document = resolve("OFD.xml", body.findtext("{*}DocRoot") or "")
        index = resolve(document, package.xml(document).findtext("{*}Attachments") or "")
        for entry in package.xml(index).iterfind("{*}Attachment") if index in package else ():
            location = entry.findtext("{*}FileLoc") or ""
            # Writers differ on which folder the path starts from.
            part = next((p for p in (resolve(index, location), resolve(document, location)) if p in package), None)
            name, suffix = attribute(entry, "Name") or posixpath.basename(location), posixpath.splitext(location)[1]
            name += "" if name.lower().endswith(suffix.lower()) else suffix
            if part is None:
                yield Problem("damaged", Locator(name))
            elif not is_invoice_xml(content := package.read(part)) and not is_signature_or_settings(name):
                yield Member.of(name, content)
