"""policy-review.toml, as people save it."""

import pytest
from typer.testing import CliRunner

from review.cli import app


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ("region = '北京'".encode("gb18030"), "save it as UTF-8"),
        ("region = '北京'".encode("utf-16"), "save it as UTF-8"),
        ("region = “北京”".encode(), "line 1, column 10); put text in plain single quotes"),
        (rb'weights = "D:\mine.yaml"', "single quotes"),
        (rb'weights = "D:\tuning\new.yaml"', "weights: a backslash"),
    ],
)
def test_a_slip_is_named_with_its_remedy(tmp_path, content, said):
    (path := tmp_path / "policy-review.toml").write_bytes(content)
    assert said in str(CliRunner().invoke(app, ["--config", str(path), "weights", "show"]).exception)
