"""The plain words in which a pack describes labels, titles and phrases."""

import pytest
from pydantic import TypeAdapter

from policy_kb.matching.word_lists import WIDEST_GAP, Groups, Lexicon, Word

PLAIN = Lexicon()
word = TypeAdapter(Word).validate_python


def finds(entry, text, lexicon=PLAIN):
    return bool(lexicon.any_of([word(entry)]).search(text))


@pytest.mark.parametrize(
    ("between", "found"),
    [
        ("", True),
        ("审批", True),
        ("某" * WIDEST_GAP, True),
        ("某" * (WIDEST_GAP + 1), False),
        (",", False),
        ("。", False),
        ("\n", False),
    ],
)
@pytest.mark.parametrize("entry", ["退休…表", "退休...表"])
def test_a_gap_is_a_few_characters_within_one_clause(entry, between, found):
    assert finds(entry, f"退休{between}表") == found


def test_a_placeholder_stands_for_a_value_of_its_type():
    assert finds("出生<date>", "出生1971年5月9日")
    assert not finds("出生<date>", "出生地虚构市")


def test_a_placeholder_of_no_known_type_is_refused():
    with pytest.raises(ValueError, match="no type 'birthday'"):
        PLAIN.any_of(["出生<birthday>"])


@pytest.mark.parametrize(
    ("entry", "other"),
    [(".身份证", "的身份证"), ("(月)", "月"), ("本金+利息", "本金金利息"), ("是否?", "是"), ("滞纳金(", "滞纳金")],
)
def test_the_signs_of_a_regular_expression_stand_for_themselves(entry, other):
    assert (finds(entry, entry), finds(entry, other)) == (True, False)


@pytest.mark.parametrize(
    ("entry", "complaint"),
    [
        ("姓名|名字", "plain words"),
        ("^姓名", "plain words"),
        ("退休.*表", "plain words"),
        ("…", "needs a word"),
        ("姓名，名字", "full-width comma"),
    ],
)
def test_an_entry_that_was_meant_as_something_else_is_refused(entry, complaint):
    with pytest.raises(ValueError, match=complaint):
        word(entry)


def test_no_entries_match_nothing():
    assert [PLAIN.any_of([]).search(text) for text in ("", "姓名")] == [None, None]


def test_a_whole_entry_has_nothing_around_it():
    assert [bool(PLAIN.whole(["时间", "日期"]).search(text)) for text in ("日期", "出生日期", "时间段")] == [
        True,
        False,
        False,
    ]


def test_an_english_word_is_found_in_any_case_and_not_within_another():
    assert [finds("total due", text) for text in ("TOTAL DUE", "TotalDue:", "subtotal due")] == [True, True, False]


def test_only_the_head_of_a_group_stands_for_its_synonyms():
    lexicon = Lexicon({"单位": ["公司", "企业"]})
    assert finds("单位名称", "企业名称", lexicon)
    assert not finds("公司名称", "企业名称", lexicon)


def test_a_word_is_not_found_in_a_longer_one_of_another_group():
    lexicon = Lexicon({"本人": ["申请人"], "单位": ["被申请人"]})
    assert [finds("本人提出", text, lexicon) for text in ("申请人提出", "被申请人提出")] == [True, False]


def test_a_phrase_keeps_its_placeholder_allows_linking_words_and_skips_no_figure():
    phrase = Lexicon(linking_words=["为"]).phrase("累计…缴费<paid_months>")
    assert phrase.search("累计实际缴费为:<paid_months>")
    assert not phrase.search("累计3年缴费<paid_months>")


def test_a_lone_word_is_a_group_of_one():
    assert TypeAdapter(Groups).validate_python(["本金", ["保费", "费 额"]]) == (("本金",), ("保费", "费额"))
