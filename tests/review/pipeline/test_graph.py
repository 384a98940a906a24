"""The one graph, and its picture in the docs."""

from pathlib import Path

from review.pipeline.graph import compiled_graph
from tests.helpers import pension_registry, retirement, review

PAGE = Path(__file__).parents[3] / "docs" / "architecture.md"


def picture():
    lines = compiled_graph().get_graph().draw_mermaid(with_styles=False).replace("\t", "  ").replace("&nbsp;", "")
    return f"```mermaid\n{lines.strip()}\n```"


def test_the_picture_in_the_docs_is_drawn_from_the_compiled_graph():
    assert picture() in PAGE.read_text(encoding="utf-8"), f"put this into {PAGE.name}:\n{picture()}"


def test_with_no_model_its_nodes_are_passed_by(tmp_path):
    trace = review(retirement(), pension_registry(), tmp_path).trace
    assert [(message.hop, message.intent, message.receiver) for message in trace] == [
        (1, "parse", "PolicyChecker, DataValidator"),
        (2, "find_clauses", "CrossRefOrchestrator"),
        (2, "look_up", "CrossRefOrchestrator"),
        (3, "settle", "PolicyChecker, DataValidator"),
        (4, "judge", "CrossRefOrchestrator"),
        (4, "verify", "CrossRefOrchestrator"),
        (5, "decide", "ReportComposer"),
        (6, "compose", "Reviewer"),
    ]
