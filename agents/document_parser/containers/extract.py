"""Takes the files out of any container but a zip, one level deep."""

from collections.abc import Iterable

from agents.document_parser.containers.detect import container_of
from agents.document_parser.containers.mail_attachments import mail_attachments
from agents.document_parser.containers.member import Member, Totals
from agents.document_parser.containers.ofd_attachments import ofd_attachments
from agents.document_parser.containers.office_objects import office_objects, ole_objects, opendocument_objects
from agents.document_parser.containers.pdf_attachments import pdf_attachments
from agents.document_parser.containers.rar_7z import rar_7z_members
from agents.document_parser.containers.unpack import Contents
from agents.document_parser.formats.mail import parse_eml
from agents.document_parser.formats.msg import is_msg, parse_msg
from agents.document_parser.formats.zip_xml import Package
from agents.protocol.blocks import Problem, Unreadable


def extract(data: bytes, totals: Totals) -> tuple[Contents, Totals]:
    """Raises nothing for a bad file. What came out before a fault is kept, beside a problem with no name."""
    contents: Contents = []
    try:
        for member in _members(data):
            if isinstance(member, Problem):
                totals.add(1, 0)
                contents.append((member.at.file, member))
            else:
                totals.add(1, member.size)
                contents.append((member.name, member.content()))
    except Unreadable as refusal:
        contents.append(("", refusal.problem))
    except Exception as error:  # a damaged file can make a library raise anything
        contents.append(("", Problem("damaged", detail=f"{type(error).__name__}: {error}"[:200])))
    return contents, totals


def holds_files(data: bytes) -> bool:
    return bool(extract(data, Totals())[0])


def _members(data: bytes) -> Iterable[Member | Problem]:
    match container_of(data):
        case "7z" | "rar":
            return rar_7z_members(data)
        case "pdf":
            return pdf_attachments(data)
        case "ofd":
            return ofd_attachments(Package(data))
        case "office":
            return office_objects(Package(data))
        case "opendocument":
            return opendocument_objects(Package(data))
        case "ole":
            return mail_attachments(parse_msg(data)) if is_msg(data) else ole_objects(data)
        case "eml":
            return mail_attachments(parse_eml(data))
    return ()
