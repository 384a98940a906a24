"""An office whose batches go to workers, each a real process."""

import json
import os
import subprocess
import sys
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

from review.batch import Batch
from review.pipeline.runner import ReviewRunner
from review.replay import differences
from review.store.audit import SigningKey, verify
from review.store.case_history import all_cases
from review.store.database import Store
from review.workers.membership import registered_workers
from review.workers.tasks import Tasks
from samples.registry import Person
from tests.brokers import kill, spawn, until
from tests.helpers import AS_OF, record
from tests.review.fixtures import Office, jobless


def text_only(person, *more):
    """A whole claim that needs no OCR. `more` are further lines on its form."""
    papers = {name: paper for name, paper in jobless(person).items() if isinstance(paper, str)}
    card = f"居民身份证\n姓名：{person.name}\n公民身份号码：{person.id_number}"
    return papers | {"card": card, "form": "\n".join([papers["form"], *more])}


def nth_person(n):
    return Person("陆明远", f"{1970 + n // 400}-01-02", 101 + 2 * (n % 400))


def comparable_reviews(folder):
    """Each review without its trace, which differs from run to run."""
    found = {path.parent.name: record(path.parent) for path in folder.glob("*/review.json")}
    return {name: {key: r[key] for key in r if key not in ("trace", "trace_id")} for name, r in found.items()}


class Cluster(ExitStack):
    def __init__(self, folder, broker, store=None, beat=1):
        super().__init__()
        self.folder, self.broker, self.beat = folder, broker, beat
        self.office = Office(folder, store)
        self.store = self.enter_context(self.office.store())
        self.tasks, self.workers = Tasks(self.store), {}
        (folder / "faults").mkdir()

    def start(self, *arguments, log, **env):
        clean = {name: value for name, value in os.environ.items() if not name.startswith("POLICY_REVIEW_")}
        given = {"POLICY_REVIEW_STORE": self.office.settings.store_url, "POLICY_REVIEW_BROKER": self.broker, **env}
        with (self.folder / f"{log}.log").open("a") as errors:
            command = sys.executable, "-m", "review", *arguments
            process = spawn(command, env=clean | given, stdout=subprocess.DEVNULL, stderr=errors)
        self.callback(kill, process)
        return process

    def worker(self, name, *arguments, registry=True, jobs=1, faults=True):
        own = ("--registry", self.office.settings.registry) if registry else ()
        beat = ("--beat", self.beat) if self.beat else ()
        path = f"{Path(__file__).with_name('faults')}{os.pathsep}{Path(__file__).parents[3]}"
        env = {"PYTHONPATH": path, "FAULTS": str(self.folder / "faults")}
        self.workers[name] = self.start(
            "worker", "--name", name, "--jobs", jobs, *beat, *own, *arguments, log=name, **(env if faults else {})
        )
        return self.workers[name]

    def ready(self, *names):
        def logged(name):
            assert self.workers[name].poll() is None, self.log(name)
            return '"ready"' in self.log(name)

        until(lambda: all(map(logged, names or self.workers)))

    def send(self, *arguments):
        """With no registry of its own."""
        office = self.office
        run = "run", office.inbox, "--out", office.out, "--as-of", AS_OF, "--format", "json", "--jobs", 1
        return self.start(*run, *arguments, log="run", POLICY_REVIEW_AUDIT_KEY=str(office.settings.audit_key))

    def finish(self, sender, meanwhile=lambda: None):
        until(lambda: meanwhile() or sender.poll() is not None, 180)
        assert sender.returncode == 0, self.log("run")

    def revive(self):
        """As a service manager would."""
        for name, process in self.workers.items():
            if process.poll() is not None:
                self.worker(name)

    def fault(self, name, on=True):
        (path := self.folder / "faults" / name).touch()
        if not on:
            path.unlink()

    def log(self, name):
        return (self.folder / f"{name}.log").read_text(encoding="utf-8")

    def lines(self, name, event):
        return [line for line in map(json.loads, self.log(name).splitlines()) if line["event"] == event]

    def json(self, *arguments):
        done = self.office.cli(*arguments, "--store", self.office.settings.store_url, "--json")
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    def statuses(self):
        return {worker.name: worker.status for worker in registered_workers(self.store)}

    def running(self, submission, kind="review"):
        self.ready()
        return until(lambda: self.tasks.where(submission=submission, kind=kind, state="running"))[0]

    def on_one_machine(self):
        settings = replace(self.office.settings, out=self.folder / "alone", store=None, formats=())
        with Batch.open(self.office.inbox, settings) as batch:
            batch.run()
        return comparable_reviews(settings.out)

    def reviews(self):
        """Once the record is seen to be whole, and to replay."""
        with Store.open(self.office.settings.store_url) as store:
            assert verify(store, SigningKey.of(store, self.office.settings.audit_key)).fault is None
            assert not [
                line for d in all_cases(store) for r in d.revisions for line in differences(ReviewRunner(store), r)
            ]
        return comparable_reviews(self.office.out)
