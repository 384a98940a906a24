import pytest

from review.settings import KEY_VARIABLE
from tests.llm.endpoint import Server
from tests.review.office import Office


@pytest.fixture
def server(monkeypatch):
    monkeypatch.delenv(KEY_VARIABLE, raising=False)
    with Server() as started:
        yield started
        started.shutdown()


@pytest.fixture
def office(tmp_path, inline):
    return Office(tmp_path)
