"""A case is a claimant's, whatever the folder is called."""

from agents.document_parser.formats.named_file import File
from review.casework.actions import Correct, Withdraw
from review.intake.inbox import InboxEntry
from tests.helpers import MAN, WOMAN, record
from tests.review.fixtures import ANN, do, jobless


def uploaded(office, operations, papers, **options):
    folder = office.put("sent", papers).inbox / "sent"
    case, result = operations.submit(ANN, "张伟", InboxEntry("", folder).files(), **options)
    return case.name, result


def test_two_people_with_one_folder_name_each_keep_their_case(any_office):
    office = any_office
    assert office.put("张伟", jobless()).run() == {"张伟": "pass"}
    assert office.put("张伟", jobless(WOMAN, card=None)).run() == {"张伟~2": "supplement"}
    assert [record(office.out / name)["claimant"] for name in ("张伟", "张伟~2")] == [MAN.id_number, WOMAN.id_number]
    assert office.run() == {"张伟~2": "supplement"}
    assert office.put("张伟", jobless(WOMAN)).run() == {"张伟~2": "pass"}
    assert office.put("张伟", jobless(reason="劳动合同到期")).run() == {"张伟": "pass"}
    assert [office.case(name).latest.number for name in ("张伟", "张伟~2")] == [2, 2]
    assert office.case("张伟~3") is None


def test_where_nobody_is_named_only_a_file_in_common_makes_it_the_same_case(office):
    office.put("001", {"a": "看不清的一页"}).run()
    assert office.put("001", {"a": "另一个人的一页"}).run() == {"001~2": "manual"}
    assert office.put("001", jobless() | {"a": "另一个人的一页"}).run() == {"001~2": "pass"}
    assert office.put("001", {"b": "第三个人的一页"}).run() == {"001~3": "manual"}


def test_a_corrected_number_does_not_part_a_case_from_its_folder(office):
    office.put("a", jobless()).run()
    with office.operations() as operations:
        do(operations, ANN, "a", Correct(fact="id_number", value=WOMAN.id_number, reason="r"))
    assert list(office.put("a", jobless(note="另附一页")).run()) == ["a"]


def test_a_resubmission_replaces_only_the_same_claimants_papers(office):
    office.put("张伟", jobless(card=None)).run()
    with office.operations() as operations:
        assert uploaded(office, operations, jobless(WOMAN), resubmission=True) == ("张伟~2", "namesake")
        assert uploaded(office, operations, jobless(WOMAN)) == ("张伟~2", "unchanged")
        assert uploaded(office, operations, jobless(), resubmission=True) == ("张伟", "revised")
        assert operations.submit(ANN, "李四", [File("a", b"a")], resubmission=True).result == "new"


def test_the_name_of_a_withdrawn_case_can_be_used_again(office):
    office.put("张伟", jobless()).run()
    with office.operations() as operations:
        do(operations, ANN, "张伟", Withdraw(reason="误建"))
        assert uploaded(office, operations, jobless()) == ("张伟~2", "new")
        assert operations.case(ANN, "张伟~2").latest.outcome == "pass"


def test_a_leaflet_in_every_folder_makes_no_two_people_one(office):
    office.put("张伟", jobless(leaflet="办事须知")).run()
    assert list(office.put("张伟", {"form": "看不清的一页", "leaflet": "办事须知"}).run()) == ["张伟~2"]
    assert list(office.put("张伟", jobless(form="看不清的另一页")).run()) == ["张伟"]
