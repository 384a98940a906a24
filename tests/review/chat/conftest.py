from contextlib import ExitStack

import pytest

from tests.review.chat.fixtures import Room, staffed
from tests.review.fixtures import Office


@pytest.fixture
def office(tmp_path, inline):
    return staffed(Office(tmp_path))


@pytest.fixture
def room(office):
    with ExitStack() as stack:
        yield Room(stack.enter_context(office.operations()))
