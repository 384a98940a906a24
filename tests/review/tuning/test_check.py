"""The weight file: its schema, its mistakes, and writing numbers back into it."""

import json
import shutil

import jsonschema
import pytest
import yaml

from agents.orchestrator.weight_matrix import DEFAULT, WeightFile, load_weights
from policy_kb.errors import UsageError
from policy_kb.pack_format.load import BUNDLED, load_pack
from policy_kb.text import has_han
from review.tuning.check import check, schema
from review.tuning.parameters import changed_parameters, rewritten

SHIPPED = DEFAULT.read_text(encoding="utf-8")


def test_the_published_schema_is_the_model():
    published = json.loads(DEFAULT.with_name("schema.json").read_text(encoding="utf-8"))
    assert published == schema()
    validator = jsonschema.Draft202012Validator(published)
    assert validator.is_valid(yaml.safe_load(SHIPPED))
    for old, new in (("margin: 0.08", "margin: 8"), ("agency:", "agncy:"), ("registry: 7 ", "registry: 0 ")):
        assert not validator.is_valid(yaml.safe_load(SHIPPED.replace(old, new)))


def test_a_copy_of_the_shipped_file_serves_any_pack(tmp_path):
    (copy := tmp_path / "mine.yaml").write_text(SHIPPED, encoding="utf-8")
    assert check(copy, pack := load_pack("expenses"))[0] == []
    assert load_weights(copy, pack).matrix == load_weights(None, pack).matrix


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("margin: 0.08", "margn: 0.08", "unknown key (did you mean 'margin'?)"),
        ("margin: 0.08", "margin: 8", "for 8% write 0.08"),
        ("margin: 0.08", "margin: 8%", "for 8% write 0.08"),
        ("margin: 0.08", "margin: no", "expected a number"),
        ("agency: 0.9", "agency: -0.1", "not between 0 and 1"),
        ("  agency: 0.9", "  colour: 1\n  agency: 0.9", "here go award, agency"),
        ("weights: {authority: 0.35", "weights: {authorty: 0.35", "did you mean 'authority'"),
        ("0.2, match: 0.3, freshness: 0.05, integrity: 0.45", "0, match: 0, freshness: 0, integrity: 0", "all zero"),
        ("  involuntary:", "  birth_month:", "the law fixes which source wins"),
        ("  involuntary:", "  late_fee:", "the law fixes how it is computed"),
        ("  involuntary:", "  involuntry:", "did you mean 'involuntary'"),
        ("  data_vs_data:", "  policy_vs_policy: {}\n  data_vs_data:", "the law fixes"),
        ("threshold: 0.6", "threshold：0.6", "the colon"),
    ],
)
def test_a_slip_is_named_once_with_its_line_and_a_run_refuses_it_too(tmp_path, pack, old, new, said):
    (path := tmp_path / "w.yaml").write_text(SHIPPED.replace(old, new), encoding="utf-8")
    [error], _ = check(path, pack)
    assert error.startswith(f"{path}:{SHIPPED[: SHIPPED.index(old)].count(chr(10)) + 1}: ")
    assert said in error
    [in_chinese], _ = check(path, pack, language="zh")
    assert has_han(in_chinese)
    with pytest.raises(UsageError):
        load_weights(path, pack)


def test_all_slips_come_at_once_and_doubts_are_no_errors(pack):
    def checked(text):
        return check(DEFAULT, pack, text.encode())

    assert checked(SHIPPED) == ([], [])
    assert len(checked(SHIPPED.replace("0.08", "8").replace("award:", "awrd:").replace("paid_m", "m"))[0]) == 3
    errors, [warning] = checked(SHIPPED.replace("applicant: 0.3", "applicant: 0.7"))
    assert (errors, warning.partition("standing.")[2]) == ([], "applicant: it stands above 'employer'")
    assert all(checked(text)[0] for text in ("", "[]", "facts: 3", "facts: {1: 2}"))


def test_a_number_is_written_back_and_nothing_else_moves():
    assert rewritten(SHIPPED.encode(), {"standing.agency": 0.7}).decode() == SHIPPED.replace(
        "agency: 0.9", "agency: 0.7"
    )
    row = "{authority: 0.4, match: 0.3, freshness: 0.2, integrity: 0.1}"
    shared = SHIPPED.replace(f"policy_vs_data: {row}", f"policy_vs_data: &row {row}").replace(f"a: {row}", "a: *row")
    tabbed = SHIPPED.replace("0.9     #", "0.9\t#"), json.dumps(yaml.safe_load(SHIPPED), indent="\t")
    for text in (shared, *tabbed, "\ufeff" + SHIPPED.replace("\n", "\r\n")):
        for parameter in ("matrix.policy_vs_data.match", "matrix.data_vs_data.match"):
            files = (
                WeightFile.of("w", content) for content in (text.encode(), rewritten(text.encode(), {parameter: 0.9}))
            )
            assert [(change.knob, change.after) for change in changed_parameters(*(file.matrix for file in files))] == [
                (parameter, 0.9)
            ]


def test_a_pack_ranks_a_source_of_its_own_and_the_weight_file_must_give_it_a_number(tmp_path):
    folder = shutil.copytree(BUNDLED / "social_insurance", tmp_path / "pack")
    (folder / "own.yaml").write_text("standings: {hospital: {rank: 3}}", encoding="utf-8")
    pack = load_pack(folder)
    with pytest.raises(UsageError, match="give a number for the pack's standing 'hospital'"):
        load_weights(None, pack)
    errors, [warning] = check(DEFAULT, pack, SHIPPED.replace("  agency:", "  hospital: 0.85\n  agency:").encode())
    assert (errors, warning.partition("standing.")[2]) == ([], "hospital: it stands above 'registry'")
