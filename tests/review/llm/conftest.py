import pytest

from review.settings import KEY_VARIABLE
from tests.review.fixtures import Office
from tests.review.llm.fake_endpoint import FakeEndpoint


@pytest.fixture
def server(monkeypatch):
    monkeypatch.delenv(KEY_VARIABLE, raising=False)
    with FakeEndpoint() as started:
        yield started
        started.shutdown()


@pytest.fixture(autouse=True)
def one_pack(monkeypatch, pack):
    """Every run would load it twice."""
    for module in ("review.pipeline.resources", "review.llm.evaluation"):
        monkeypatch.setattr(f"{module}.load_pack", lambda *_: pack)


@pytest.fixture
def office(tmp_path, inline):
    return Office(tmp_path)
