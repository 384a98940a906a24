"""Word 97 files, which is also what WPS writes as .wps."""

import base64
from collections.abc import Iterator
from typing import Any

import office_oxide

from agents.document_parser.formats.flow import Flow, laid_out
from agents.document_parser.formats.picture import read_pasted
from agents.document_parser.vision.engine import Engine
from agents.reading import Block, Locator, Problem

Node = dict[str, Any]


def read_doc(data: bytes, engine: Engine) -> Iterator[Block | Problem]:
    flow, tree = Flow(), _tree(data)
    _add(tree, flow)
    yield from flow.blocks
    yield from read_pasted(_pictures(tree), engine, first_leaf=flow.leaf + 1)


def doc_pictures(data: bytes) -> list[bytes]:
    return _pictures(_tree(data))


def ole_plain_text(data: bytes) -> str:
    word = "WordDocument".encode("utf-16-le") in data
    return office_oxide.Document.from_bytes(data, "doc" if word else "xls").plain_text()


def _tree(data: bytes) -> Node:
    return {"content": office_oxide.Document.from_bytes(data, "doc").to_ir()["sections"]}


def _add(node: Node, flow: Flow) -> None:
    match node.get("type"):
        case "table":
            rows = (row["cells"] for row in node["rows"])
            cells = (
                ((list(map(_text, _children(c))), c.get("row_span", 1), c.get("col_span", 1)) for c in row)
                for row in rows
            )
            flow.table(list(laid_out(cells)))
        case "paragraph" | "heading":
            flow.paragraph(_text(node))
        case "page_break":
            flow.leaf += 1
        case _ if node.get("marker") == "comment":
            flow.blocks.append(Block("mark", _text(node), Locator()))
        case _:
            for child in _children(node):
                _add(child, flow)


def _children(node: Node) -> Iterator[Node]:
    for value in node.values():
        yield from (child for child in (value if isinstance(value, list) else [value]) if isinstance(child, dict))


def _text(node: Node) -> str:
    if node.get("type") == "line_break":
        return "\n"
    return str(node["text"]) if node.get("type") == "text" else "".join(map(_text, _children(node)))


def _pictures(node: Node) -> list[bytes]:
    if node.get("type") == "image" and (data := node.get("data")):
        return [base64.b64decode(data) if isinstance(data, str) else bytes(data)]
    return [picture for child in _children(node) for picture in _pictures(child)]
