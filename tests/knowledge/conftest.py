import pytest

from policy_kb.library import Library
from policy_kb.statutes.base import KnowledgeBase, store
from review.statute_files import read_statutes
from tests.knowledge.statutes import library_of


@pytest.fixture(scope="session")
def library(tmp_path_factory, pack):
    return library_of(tmp_path_factory.mktemp("kb"), pack)


@pytest.fixture(scope="session")
def official(tmp_path_factory, pack, shared):
    store(folder := tmp_path_factory.mktemp("official"), read_statutes(shared / "laws")[0].values())
    return Library(pack, KnowledgeBase(folder))
