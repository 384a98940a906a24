import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import typer

from review.cli import app

UNITS = sorted((Path(__file__).parents[3] / "deploy" / "systemd").iterdir())
PROGRAM = "/opt/policy-review/bin/policy-review"


def test_the_units_give_commands_that_the_product_takes():
    commands, parsed = typer.main.get_command(app).commands, {}
    for line in re.findall(r"^ExecStart=(.*)", "\n".join(unit.read_text() for unit in UNITS), re.MULTILINE):
        program, name, *arguments = shlex.split(line)
        assert program == PROGRAM
        parsed[name] = commands[name].make_context(name, arguments).params
    assert parsed["run"]["watch"]
    assert parsed["run"]["out"] == parsed["serve"]["folder"] == parsed["backup"]["folder"]


def test_systemd_accepts_the_units(tmp_path):
    if not (analyze := shutil.which("systemd-analyze")):
        pytest.skip("systemd is not installed")
    for unit in UNITS:  # it checks that the program exists
        (tmp_path / unit.name).write_text(unit.read_text().replace(PROGRAM, sys.executable))
    done = subprocess.run([analyze, "verify", *tmp_path.iterdir()], capture_output=True, text=True)
    assert (done.returncode, re.findall(r".*policy-review-.*", done.stderr)) == (0, [])
