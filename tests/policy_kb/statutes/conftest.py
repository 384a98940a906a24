import pytest

from policy_kb.library import Library
from policy_kb.statutes.database import KnowledgeBase, store
from review.cli.kb_import import read_statutes
from tests.policy_kb.statutes.builders import library_of


@pytest.fixture(scope="session")
def library(tmp_path_factory, pack):
    return library_of(tmp_path_factory.mktemp("kb"), pack)


@pytest.fixture(scope="session")
def official(tmp_path_factory, pack, shared):
    store(folder := tmp_path_factory.mktemp("official"), read_statutes(shared / "laws")[0].values())
    return Library(pack, KnowledgeBase(folder))
