"""Folders and zips, sent as a browser or a program sends them."""

import io
import time
import zipfile

import pytest

from review.web import uploads
from tests.helpers import WOMAN
from tests.review.fixtures import jobless

FORM = jobless(WOMAN)["form"]


def zipped(members):
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return content.getvalue()


@pytest.fixture(scope="module")
def program(workbench):
    return workbench.program("reviewer")


def sent(program, files, **fields):
    """The refusal's key, or the progress once it is done."""
    progress = program.post("/api/v1/uploads", files=[("files", file) for file in files], data=fields).json()
    while progress.get("done") is False:
        time.sleep(0.02)
        progress = program.get(f"/api/v1/uploads/{progress['id']}").json()
    return progress.get("error", progress)


def files_of(workbench, progress):
    reviews = (workbench.operations.review(workbench.case(item["submission"])) for item in progress["items"])
    return {review.submission: [file.name for file in review.files] for review in reviews}


def test_one_submission_is_a_folder_a_zip_or_named_files(workbench, program):
    folder = [("甲/表/a.txt", FORM), ("甲/.DS_Store", "x"), ("甲/~$a.docx", "x")]
    assert files_of(workbench, sent(program, folder)) == {"甲": ["表/a.txt"]}
    assert files_of(workbench, sent(program, [("乙.ZIP", zipped({"b.txt": "二", "__MACOSX/b": "x"}))])) == {
        "乙": ["b.txt"]
    }
    assert files_of(workbench, sent(program, [("c", "三"), ("d", "四")], name=" 丙 ")) == {"丙": ["c", "d"]}


@pytest.mark.parametrize("way", ["folder", "zip"])
def test_several_are_the_subfolders_and_zips_of_an_inbox(workbench, program, way):
    inbox = {f"in/{way}1/a.txt": way, f"in/{way}2.zip": zipped({"b.txt": way * 2}), "in/list.txt": "x"}
    progress = sent(program, inbox.items() if way == "folder" else [("in.zip", zipped(inbox))], several="true")
    assert (files_of(workbench, progress), progress["loose"]) == (
        {f"{way}1": ["a.txt"], f"{way}2": ["b.txt"]},
        ["list.txt"],
    )


def test_a_name_is_taken_over_only_by_a_resubmission(workbench, program):
    sent(program, [("丁/a.txt", "旧")])
    assert sent(program, [("丁/a.txt", "新")])["items"][0]["refusal"]["error"] == "name_taken"
    assert "丁" in workbench.member("reviewer").get("/uploads").text
    sent(program, [("丁/a.txt", "新")], resubmission="true")
    assert workbench.case("丁").latest.number == 2


def test_a_wrong_upload_names_its_cause_and_leaves_nothing_behind(program, tmp_path, monkeypatch):
    monkeypatch.setattr(uploads.tempfile, "tempdir", str(tmp_path))
    wrong = [
        ("file_name", [("a/../../b.txt", "x")], {}),
        ("file_name", [("/b.txt", "x")], {}),
        ("file_name", [("长" * 200, "x")], {}),
        ("file_twice", [("a/b", "x"), ("a/b", "y")], {}),
        ("file_twice", [("a", "x"), ("a/b", "y")], {}),
        ("no_files", [("a/Thumbs.db", "x")], {}),
        ("unnamed", [("a", "x"), ("b", "y")], {}),
        ("no_submissions", [("a/b.txt", "x")], {"several": "true"}),
        ("no_submissions", [("a.zip", zipped({"b.txt": "x"}))], {"several": "true"}),
        ("unopened", [("a.zip", zipped({}))], {"several": "true"}),
    ]
    assert [sent(program, files, **fields) for _, files, fields in wrong] == [key for key, _, _ in wrong]
    assert list(tmp_path.iterdir()) == []


def test_the_limit_holds_whether_or_not_the_length_is_stated(program, monkeypatch):
    monkeypatch.setattr(uploads, "MAX_MEGABYTES", 3)
    monkeypatch.setattr("review.web.routes.uploads.MAX_MEGABYTES", 3)
    assert sent(program, [("a", b"x" * 2_000_000), ("b", "x")]) == "unnamed"  # larger than any other request may be
    assert sent(program, [("a", b"x" * 3_000_001)]) == "too_large"
    start = b'--b\r\nContent-Disposition: form-data; name="files"; filename="a"\r\n\r\n'
    body, kind = iter([start, b"x" * 3_000_001]), {"Content-Type": "multipart/form-data; boundary=b"}
    assert program.post("/api/v1/uploads", content=body, headers=kind).status_code == 413
