"""What a pack gives to a refusal: when a condition will be met, and the appeals."""

import shutil

import pytest

from policy_kb.errors import UsageError
from policy_kb.pack_format.load import BUNDLED, load_pack
from policy_kb.rules.run_check import outlook
from policy_kb.rules.scope import Scope
from policy_kb.rules.unknown import Known, Unknown


@pytest.mark.parametrize(
    ("paid", "said"),
    [
        (Known(9), "The 12 months are reached after 3 more in an insured job."),
        (Known(9, confidence=0.3), ""),
        (Known(Unknown.because("not_found", "paid_months")), ""),
    ],
)
def test_an_outlook_is_never_guessed(pack, paid, said):
    matter = pack.matters["unemployment"]
    rule = next(rule for rule in matter.checks if rule.check == "unemployment.min_months")
    assert outlook(rule, Scope(pack.vocabulary(matter), {"paid_months": paid}, "en")) == said


def test_every_matter_has_its_appeals(pack):
    assert {tuple(matter.appeals) for matter in pack.matters.values()} == {("right", "reconsideration", "lawsuit")}
    assert pack.matters["injury"].appeals["right"].clauses == ("INJURY-55",)


@pytest.mark.parametrize(
    ("file", "old", "new", "error"),
    [
        ("appeals.yaml", "[LITIGATION-46]", "[LITIGATION-64]", r"appeals.yaml:\d+: .*no clause 'LITIGATION-64'"),
        ("matters/retirement.yaml", "再缴费 {shortfall}", "再缴费 {shortfal}", r"retirement.yaml:\d+: .*no name"),
    ],
)
def test_a_name_that_leads_nowhere_is_refused(tmp_path, file, old, new, error):
    path = shutil.copytree(BUNDLED / "social_insurance", tmp_path / "pack") / file
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    with pytest.raises(UsageError, match=error):
        load_pack(tmp_path / "pack")
