"""`kb test` on the examples beside a pack's fields and papers."""

import pytest
from typer.testing import CliRunner

from agents.document_parser.extraction.pack_examples import count_examples, failed_examples
from review.cli import app
from tests.review.cli.test_kb_packs import edit

LAST_LINE = "    fields: [name, dated, fee, claimed]\n"


def kb(*arguments):
    return CliRunner().invoke(app, ["kb", *map(str, arguments)])


@pytest.fixture
def papers(tmp_path):
    assert kb("new", tmp_path / "pack").exit_code == 0
    return tmp_path / "pack" / "papers.yaml"


def test_the_examples_of_the_bundled_pack_hold(pack):
    assert count_examples(pack) > 0
    assert [str(remark) for remark in failed_examples(pack)] == []


@pytest.mark.parametrize(
    ("old", "new", "mistake"),
    [
        ("gives: 白露", "gives: 杜若", "'学员姓名' with '白露' gives 白露, expected 杜若"),
        ("label: 学员姓名", "label: 籍贯", "'籍贯' with '白露' gives nothing, expected 白露"),
        ("label: 经办人姓名", "label: 姓名", "'姓名' with '白露' gives 白露, expected nothing"),
    ],
)
def test_a_wrong_example_of_a_field_is_a_mistake_at_its_line(papers, old, new, mistake):
    place = edit(papers, old, new)
    done = kb("test", papers.parent)
    assert done.exit_code == 1
    assert f"{place}name: {mistake}\n" in done.output
    assert done.output.endswith(", 1 mistake\n")


def test_the_examples_of_a_paper_are_run_and_only_the_wrong_ones_are_mistakes(papers):
    examples = [
        "{lines: [培训补贴申请表, 姓名：白露], gives: {name: 白露, fee: null}}",
        "{lines: [请假条], is_not: true}",
        "{lines: [培训补贴申请表, 姓名：白露], gives: {name: 杜若}}",
        "{lines: [请假条]}",
        "{lines: [培训补贴申请表], is_not: true}",
    ]
    edit(papers, LAST_LINE, f"{LAST_LINE}    examples: [{', '.join(examples)}]\n")
    done = kb("test", papers.parent)
    assert done.exit_code == 1
    assert [line.partition("subsidy_form: ")[2] for line in done.output.splitlines() if "subsidy_form: " in line] == [
        "'培训补贴申请表': name gives 白露, expected 杜若",
        "'请假条' is taken for no known kind",
        "'培训补贴申请表' is taken for subsidy_form",
    ]
