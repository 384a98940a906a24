"""The pairs that `parse` shows."""

import json

from samples import files
from tests.helpers import cli


def test_json_gives_each_label_with_its_value_and_both_places(tmp_path):
    (path := tmp_path / "form.docx").write_bytes(files.word("代办人信息", [("姓名", "白露"), ("联系电话", "")]))
    done = cli("parse", path, "--json")
    assert done.returncode == 0, done.stderr
    *_, name, phone = json.loads(done.stdout)["pairs"]
    assert (name["section"], name["label"], name["value"], name["sure"]) == (["代办人信息"], "姓名", "白露", True)
    assert (name["label_at"]["cell"], name["at"]["cell"], name["at"]["file"]) == ("A1", "B1", "form.docx")
    assert (phone["label"], phone["value"], phone["at"]["cell"]) == ("联系电话", "", "A2")
