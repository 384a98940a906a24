"""The Chinese guides' commands parse against the real command line, and their links lead somewhere."""

import re
import shlex
import tomllib
from pathlib import Path

import pytest
import typer
from PIL import Image

from review.cli import _read_config, app

ROOT = Path(__file__).parents[3]
PAGES = [ROOT / "README.zh-CN.md", *sorted((ROOT / "docs" / "zh").glob("*.md"))]
COMMANDS = sorted(
    {
        found.strip()
        for page in PAGES
        for found in re.findall(
            r"(?m)(?:^|`|uv run |/bin/|\\Scripts\\)policy-review +([^`\n]+)", page.read_text("utf-8")
        )
        if found[0].isascii()  # and not a sentence about the product
    }
)


@pytest.fixture
def settings():
    """What the operator's guide puts in the settings file, and so leaves out of its commands."""
    return re.search(r"```toml\n(.*?)```", (ROOT / "docs" / "zh" / "operator.md").read_text("utf-8"), re.DOTALL)[1]


def parse(line, command, defaults=None):
    """Raises as the command would, without running it."""
    words = shlex.split(line.partition(" > ")[0], comments=True)
    while hasattr(command, "commands"):
        assert words[0] in command.commands, f"no command '{words[0]}'"
        command = command.commands[words.pop(0)]
    command.make_context("policy-review", words, default_map=defaults)


@pytest.fixture(scope="module")
def root():
    return typer.main.get_command(app)


@pytest.mark.parametrize("line", COMMANDS)
def test_a_command_parses(line, root, settings):
    parse(line, root, tomllib.loads(settings))


@pytest.mark.parametrize("line", ["stat out", "stats", "stats out --jsn", "stats out more", "accounts add out wang"])
def test_a_wrong_command_would_be_noticed(line, root):
    with pytest.raises((AssertionError, typer.TyperException)):
        parse(line, root)


def test_the_settings_file_is_accepted(root, settings, tmp_path):
    (path := tmp_path / "policy-review.toml").write_text(settings, "utf-8")
    assert _read_config(path, root)["lang"] == "zh"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_pictures_exist(page):
    links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8"))
    assert links
    for file, anchor in links:
        target = page.parent / file if file else page
        assert target.exists()
        if target.suffix == ".png":
            with Image.open(target) as picture:
                assert picture.size == (1366, 768)
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8"))
            assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]
