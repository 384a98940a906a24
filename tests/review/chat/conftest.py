from contextlib import ExitStack

import pytest

from tests.review.chat.fixtures import ChatDriver, with_staff
from tests.review.fixtures import Office


@pytest.fixture
def office(tmp_path, inline):
    return with_staff(Office(tmp_path))


@pytest.fixture
def chat(office):
    with ExitStack() as stack:
        yield ChatDriver(stack.enter_context(office.operations()))
