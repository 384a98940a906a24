import pytest

from agents.document_parser.extraction.classify import documents
from policy_kb.pack_format.load import load_pack
from tests.helpers import typed

OVERLAY = """
pack: {format: 2, name: office, title: office, extends: social_insurance}
papers:
  job_pledge: {title: 求职承诺函, standing: applicant, title_ends: [求职承诺函]}
  account: {title: 账户确认书, standing: applicant, title_ends: [账户确认书]}
  any_proof: {title: 证明, standing: applicant, title_ends: [证明]}
"""


@pytest.fixture(scope="module")
def office(tmp_path_factory):
    (file := tmp_path_factory.mktemp("overlay") / "pack.yaml").write_text(OVERLAY, "utf-8")
    return load_pack(file)


@pytest.mark.parametrize(
    ("title", "kind"),
    [
        ("求职承诺函", "job_pledge"),
        ("承诺书", "pledge"),
        ("银行账户确认书", "account"),
        ("参保缴费证明", "certificate"),
    ],
)
def test_an_overlays_own_kind_wins_where_it_names_as_much_of_the_title(office, title, kind):
    [paper] = documents(list(typed(title, "姓名：陆明远", "开户银行：虚构银行").blocks), office)
    assert paper.kind == kind
