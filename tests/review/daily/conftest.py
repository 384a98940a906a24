import pytest
from typer.testing import CliRunner

from review.cli import app


@pytest.fixture
def command():
    """Runs a command in this process, on an office's store and key."""

    def run(office, *arguments):
        return CliRunner().invoke(app, list(map(str, arguments)), env=office.variables, catch_exceptions=False)

    return run
