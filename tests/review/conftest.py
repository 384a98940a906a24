import pytest

from tests.review.fixtures import Office
from tests.servers import new_database


@pytest.fixture
def office(tmp_path, inline):
    return Office(tmp_path)


@pytest.fixture(params=["sqlite", "postgresql"])
def any_office(request, tmp_path, inline):
    store = new_database(request.getfixturevalue("postgres")) if request.param == "postgresql" else None
    return Office(tmp_path, store)
