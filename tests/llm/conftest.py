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


@pytest.fixture(autouse=True)
def one_pack(monkeypatch, pack):
    """Every run would load it twice."""
    for module in ("review.office", "review.llm.trial"):
        monkeypatch.setattr(f"{module}.load_pack", lambda *_: pack)


@pytest.fixture
def office(tmp_path, inline):
    return Office(tmp_path)
