"""An invented office with an inbox, a registry and a store, for tests of the record."""

import sqlite3
from contextlib import closing, contextmanager
from dataclasses import replace

import pytest

from agents.document_parser.ocr.model_files import Ocr
from agents.protocol.blocks import ParsedFile
from review.application import open_operations
from review.batch import Batch
from review.casework.operations import Actor
from review.errors import Refused
from review.settings import Settings
from review.store import parse_cache
from review.store.case_history import load_case
from review.store.database import Store, sha256
from tests.helpers import AS_OF, MAN, WOMAN, claim, cli, id_card, jobless_registry

ANN, BEN = Actor("ann", frozenset({"reviewer"})), Actor("ben", frozenset({"approver"}))


def jobless(person=MAN, reason="合同期满", **papers):
    lines = "失业保险金申领表", f"姓名：{person.name}", f"身份证号：{person.id_number}", f"失业原因：{reason}"
    return claim() | {"form": "\n".join([*lines, "填表日期：2026-10-09"]), "card": id_card(person)} | papers


class Office:
    def __init__(self, folder, store=None, people=(MAN, WOMAN)):
        self.inbox, self.out, self.registry = folder / "inbox", folder / "out", folder / "registry.db"
        url, key = jobless_registry(people=people).save(self.registry), folder / "signing.key"
        self.settings = Settings(self.out, AS_OF, url, formats=("md",), store=store, audit_key=key)

    @contextmanager
    def store(self):
        self.out.mkdir(exist_ok=True)
        with Store.open(self.settings.store_url, create=True) as store:
            yield store

    def put(self, name, papers):
        """A paper is text, or a reading that stands for a scan which has been read before."""
        (folder := self.inbox / name).mkdir(parents=True, exist_ok=True)
        for old in folder.iterdir():
            old.unlink()
        for file, paper in papers.items():
            if isinstance(paper, ParsedFile):
                (folder / file).write_bytes(content := sha256(repr(paper).encode()).encode())
                self.read_as(content, paper)
            elif paper:
                (folder / file).write_text(paper, encoding="utf-8")
        return self

    def read_as(self, content, reading):
        reader = parse_cache.reader_hash({"engine": "rapidocr", **Ocr.chosen().hashes})
        with self.store() as store:
            parse_cache.save_reading(store, reading, sha256(content), reader)
        return self

    def run(self, **settings):
        with Batch.open(self.inbox, replace(self.settings, **{"formats": (), **settings})) as batch:
            entries = batch.run()
        assert not [entry for entry in entries if entry.result == "error"]
        return {entry.folder: entry.result for entry in entries}

    def operations(self, **settings):
        return open_operations(replace(self.settings, **{"formats": (), **settings}))

    def case(self, name):
        with self.store() as store:
            return load_case(store, name)

    def change_registry(self, sql):
        with closing(sqlite3.connect(self.registry)) as link, link:
            link.execute(sql)

    @property
    def variables(self):
        store = {"POLICY_REVIEW_STORE": self.settings.store} if self.settings.store else {}
        return {"POLICY_REVIEW_AUDIT_KEY": str(self.settings.audit_key), **store}

    def cli(self, *arguments):
        return cli(*arguments, env=self.variables)


def do(operations, actor, name, action):
    """On the submission as it stands. The review that follows."""
    case = operations.case(actor, name)
    return operations.review(operations.perform(actor, case.id, case.version, action))


def refusal(operations, actor, name, action):
    before = operations.case(ANN, name).version
    with pytest.raises(Refused) as refused:
        do(operations, actor, name, action)
    assert operations.case(ANN, name).version == before
    assert refused.value.say("zh") != refused.value.say("en")
    return refused.value.key
