"""Folders and zips, sent as a browser or a program sends them."""

import io
import re
import subprocess
import sys
import tempfile
import time
import zipfile

import httpx
import pytest
from fastapi.testclient import TestClient

from review.store import upload_progress
from review.web.app import create_app
from review.web.listen import ListenAddress
from review.web.uploads import Uploads
from tests.helpers import MAN, WOMAN, record
from tests.review.fixtures import jobless
from tests.review.web.fixtures import open_workbench

FORM = jobless(WOMAN)["form"]


def zipped(members):
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return content.getvalue()


@pytest.fixture(scope="module")
def program(workbench):
    return workbench.program("reviewer")


def posted(program, files, to="", **fields):
    return program.post(f"/api/v1/uploads{to}", files=[("files", file) for file in files], data=fields).json()


def sent(program, files, **fields):
    return awaited(program, posted(program, files, **fields))


def awaited(program, progress):
    """The refusal's key, or the progress once it is done."""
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
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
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


def test_the_stated_limit_is_the_real_one_whether_or_not_the_length_is_stated(program, monkeypatch):
    monkeypatch.setattr("review.web.routes.uploads.MAX_MEGABYTES", 3)
    monkeypatch.setattr("review.web.routes.uploads.MAX_FILES", 2)
    assert sent(program, [("a", b"x" * 2_999_999), ("b", "x")]) == "unnamed"  # so it was let in
    assert sent(program, [("a", b"x" * 3_000_001)]) == "too_large"
    assert sent(program, [("a", "x"), ("b", "x"), ("c", "x")]) == "too_large"
    start = b'--b\r\nContent-Disposition: form-data; name="files"; filename="a"\r\n\r\n'
    body, kind = iter([start, b"x" * 3_100_000]), {"Content-Type": "multipart/form-data; boundary=b"}
    assert program.post("/api/v1/uploads", content=body, headers=kind).status_code == 413


@pytest.mark.parametrize("way", ["folder", "zip"])
@pytest.mark.parametrize(
    ("paths", "cases"),
    [
        ("in/张伟/a in/李娜/a in/目录.txt", ["张伟", "李娜"]),
        ("in/001/a in/002/a in/audit.key/a in/.003/a", ["001", "002", "_.003", "_audit.key"]),
        ("in/张伟材料/a in/李娜材料/a", ["张伟材料", "李娜材料"]),
        ("in/身份证/a in/申请表/a", ["in"]),
        ("in/1-扫描件/a in/2-照片/a", ["in"]),
        ("in/Scans/a in/ID/a", ["in"]),
        ("in/甲/a in/乙/a in/a in/b", ["in"]),
    ],
)
def test_the_plan_tells_an_inbox_from_one_persons_subfolders(workbench, program, way, paths, cases):
    files, before = dict.fromkeys(paths.split(), ""), len(workbench.logged("revised"))
    plan = posted(program, files.items() if way == "folder" else [("in.zip", zipped(files))], "/plan", several="auto")
    assert (sorted(item["name"] for item in plan["items"]), plan["several"]) == (sorted(cases), len(cases) > 1)
    assert len(workbench.logged("revised")) == before


def test_a_program_gets_a_guess_only_if_it_asks(program):
    inbox = [("戊.zip", zipped({"戊1/a.txt": "戊一", "戊2/a.txt": "戊二"}))]
    assert [len(sent(program, inbox, **fields)["items"]) for fields in ({}, {"several": "auto"})] == [1, 2]


def test_the_plan_warns_of_a_taken_name_and_an_unusable_one(workbench, program):
    items = posted(program, [("held/a", ""), ("a?b/a", ""), ("free/a", "")], "/plan", several="true")["items"]
    assert {item["name"]: (item["existing"], item["refusal"] and item["refusal"]["error"]) for item in items} == {
        "held": (workbench.case("held").id, None),
        "a?b": (None, "name"),
        "free": (None, None),
    }


@pytest.mark.parametrize("content", [zipped({"a/b.txt": "x", "c/d.txt": "y"})[:-30], b"\0no zip", b""], ids=len)
def test_a_damaged_zip_is_called_damaged(program, content):
    for to, several in (("", "true"), ("/plan", "auto")):
        assert posted(program, [("a.zip", content)], to, several=several)["message"] == "“a.zip”无法打开：文件已损坏。"


def test_a_damaged_zip_in_a_zipped_inbox_is_still_a_submission(program):
    inbox = zipped({"己/a.txt": "己", "庚.zip": zipped({"a.txt": "庚"})[:-30]})
    progress = sent(program, [("in.zip", inbox)], several="true")
    assert ([item["case_name"] for item in progress["items"]], progress["loose"]) == (["己", "庚"], [])


def test_each_item_says_what_became_of_it(program):
    forms = [jobless(*whose)["form"] for whose in ((MAN, "甲"), (MAN, "甲"), (MAN, "乙"), (WOMAN, "丙"))]
    items = [sent(program, [("辛/a.txt", form)], resubmission="true")["items"][0] for form in forms]
    assert [(item["result"], item["case_name"], "没有对应到" in item["message"]) for item in items] == [
        ("new", "辛", True),
        ("unchanged", "辛", False),
        ("revised", "辛", False),
        ("namesake", "辛~2", True),
    ]


def test_the_next_server_finishes_what_was_accepted_wherever_the_last_one_stopped(any_office, monkeypatch):
    any_office.put("other", {"note": "附言"}).run()
    with open_workbench(any_office) as workbench:
        program, store = workbench.program("reviewer"), workbench.operations.store
        with monkeypatch.context() as patch:
            patch.setattr(Uploads, "resume", lambda *_: None)
            progress = posted(program, [(f"{name}/a.txt", name) for name in "abc"], several="true")
        _, begun, recorded = upload_progress.pending_items(store)
        for item in (begun, recorded):
            upload_progress.advance(store, item, "reading")
        workbench.app.state.uploads._submit(recorded)
    with any_office.operations() as operations:
        app = create_app(operations, ListenAddress())
        with TestClient(app, "http://localhost", headers=program.headers) as program:
            assert [item["result"] for item in awaited(program, progress)["items"]] == ["new"] * 3
    assert [record(any_office.out / name)["revision"] for name in "abc"] == [1, 1, 1]


@pytest.mark.servers
def test_an_accepted_upload_survives_a_kill(office):
    office.put("other", {"note": "附言"}).run()
    with open_workbench(office) as workbench:
        headers = {"Authorization": workbench.program("reviewer").headers["Authorization"]}
    key = f"--audit-key={office.settings.audit_key}"

    def until_killed(use):
        command = [sys.executable, "-m", "review", "serve", office.out, key, "--port=0", "--jobs=1", "--format=json"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                url = re.search(r"http://\S+", server.stdout.readline())[0]
                with httpx.Client(base_url=url, headers=headers, timeout=60, trust_env=False) as program:
                    return use(program)
            finally:
                server.kill()

    accepted = until_killed(lambda program: posted(program, [(f"{n}/a.txt", n) for n in "abc"], several="true"))
    assert office.case("c") is None
    finished = until_killed(lambda program: awaited(program, accepted))
    assert [(item["case_name"], item["result"]) for item in finished["items"]] == [(name, "new") for name in "abc"]
