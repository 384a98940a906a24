import pytest

from agents.document_parser.scripts import HAN, LATIN, may_translate, script_of
from tests.agents.document_parser.form_builders import as_scanned, form


def test_mixed_text_is_chinese_and_a_number_takes_the_default():
    assert [script_of(text) for text in ("姓名", "Full name", "姓名 Name", "2026")] == [HAN, LATIN, HAN, HAN]
    assert script_of("2026", default=LATIN) is LATIN
    assert may_translate("Name", "姓名") and not may_translate("姓名", "Name") and not may_translate("Name", "2026")


@pytest.mark.parametrize(
    ("text", "cells"),
    [
        ("张 三 2026年3月 5000", ["张 三", "2026年3月", "5000"]),
        ("Taxi to airport  84.00", ["Taxi to airport", "84.00"]),
    ],
)
def test_one_space_parts_chinese_cells_and_not_latin_ones(text, cells):
    [block] = as_scanned(form(text))
    assert [found[0] for found in script_of(text).split_cells(block)] == cells


@pytest.mark.parametrize(
    ("text", "is_title"),
    [
        ("退休审批表", True),
        ("表" * 41, False),
        ("特此证明。", False),
        ("Reimbursement " * 12, True),
        ("Paid in full.", False),
    ],
)
def test_a_title_is_measured_in_characters_or_in_words(text, is_title):
    assert script_of(text).may_be_title(text, form(text)) == is_title


def test_brackets_around_an_amount_are_a_refund_only_in_latin_text():
    assert LATIN.odd_amount.search("(84.00)") and not HAN.odd_amount.search("(84.00)")
