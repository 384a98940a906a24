"""Workers on a real broker and PostgreSQL, which it starts itself.

speed     two workers of one job each against --jobs 2, on an inbox (by default the samples)
many      small invented submissions, with a worker killed half-way: are any lost or doubled?
takeover  from a worker's death to another starting its task, with the default intervals
"""

import argparse
import sys
import tempfile
import time
from collections import Counter
from dataclasses import replace
from pathlib import Path

from benchmarks.timing import PRODUCT, cost
from review.store.audit import SigningKey, verify
from review.store.case_history import all_cases
from review.workers.tasks import OPEN
from samples.registry import Registry
from tests.brokers import broker_server, kill, until
from tests.helpers import AS_OF, MAN, MILL
from tests.review.workers.cluster import Cluster, comparable_reviews, nth_person, text_only
from tests.servers import postgres_server

SAMPLES = Path(__file__).parents[1] / "samples"


def open(cluster: Cluster, registry: str, faults: bool = False) -> None:
    cluster.office.settings = replace(cluster.office.settings, registry=registry)
    for name in "ab":
        cluster.worker(name, faults=faults)
    cluster.ready()


def alone(cluster: Cluster, *run: object) -> float:
    registry = cluster.office.settings.registry
    return cost(*PRODUCT, "run", *run, "--out", cluster.folder / "alone", "--registry", registry, "--jobs", 2).seconds


def compared(cluster: Cluster, one_machine: float, workers: float) -> bool:
    ours, theirs = comparable_reviews(cluster.office.out), comparable_reviews(cluster.folder / "alone")
    same = sum(ours.get(name) == review for name, review in theirs.items())
    print(f"--jobs 2     {one_machine:7.1f} s")
    print(f"two workers  {workers:7.1f} s  {workers / one_machine:.2f} of --jobs 2")
    print(f"{same} of {len(theirs)} reviews are the same")
    return ours == theirs


def speed(cluster: Cluster, given: argparse.Namespace) -> bool:
    """The workers are registered and idle, and have yet to load an engine. Both runs draw Markdown and PDF."""
    open(cluster, given.registry)
    office, run = cluster.office, (given.inbox, "--as-of", given.as_of)
    sent = "--broker", cluster.broker, "--store", office.settings.store, "--audit-key", office.settings.audit_key
    return compared(cluster, alone(cluster, *run), cost(*PRODUCT, "run", *run, "--out", office.out, *sent).seconds)


def many(cluster: Cluster, given: argparse.Namespace) -> bool:
    office, registry = cluster.office, Registry()
    for n in range(given.count):
        registry.employ(person := nth_person(n), MILL, "2020-06-01", "2026-07-31", "合同期满")
        registry.paid(person, "unemployment", "2024-08" if n % 5 else "2026-01", "2026-07")
        office.put(f"s{n:05}", text_only(person))
    open(cluster, registry.save(cluster.folder / "many.db"))
    one_machine = alone(cluster, office.inbox, "--as-of", AS_OF, "--format", "json")
    started, sender, most = time.perf_counter(), cluster.send(), 0
    while sender.poll() is None:
        most = max(most, len(cluster.tasks.in_state(*OPEN)))
        if (office.out / f"s{given.count // 2:05}").exists() and cluster.log("a").count('"registered"') == 1:
            kill(cluster.workers["a"])
            cluster.revive()
            until(lambda: cluster.log("a").count('"registered"') == 2)
        time.sleep(0.5)
    same = compared(cluster, one_machine, time.perf_counter() - started)
    recorded, tasks = list(all_cases(cluster.store)), cluster.tasks.where()
    lost, doubled = given.count - len(recorded), sum(len(case.revisions) > 1 for case in recorded)
    print(f"{lost} lost, {doubled} doubled: {dict(Counter(case.latest.outcome for case in recorded))}")
    print(f"tasks: {dict(Counter(task.state for task in tasks))}, {sum(task.attempts > 1 for task in tasks)} retried")
    print(f"at most {most} were seen in flight; the run exited with {sender.returncode}")
    fault = verify(cluster.store, SigningKey.of(cluster.store, office.settings.audit_key)).fault
    return same and not (lost or doubled or fault or sender.returncode)


def takeover(cluster: Cluster, _: argparse.Namespace) -> bool:
    """It is killed as the task starts, when the whole lease is still to run."""
    cluster.office.put("FAULT-hang", text_only(MAN))
    cluster.fault("hang")
    open(cluster, cluster.office.settings.registry, faults=True)
    sender, held = cluster.send(), cluster.running("FAULT-hang")
    kill(cluster.workers[held.worker])
    killed = time.perf_counter()
    cluster.fault("hang", on=False)
    until(lambda: cluster.tasks.get(held.id).attempts == 2, 300)
    print(f"taken over after {time.perf_counter() - killed:.1f} s")
    cluster.finish(sender)
    return cluster.reviews() == cluster.on_one_machine()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    commands = parser.add_subparsers(required=True)
    options = {measure: commands.add_parser(measure.__name__) for measure in (speed, many, takeover)}
    for measure, own in options.items():
        own.add_argument("--broker", choices=("rabbitmq", "redis"), default="rabbitmq")
        own.set_defaults(measure=measure)
    options[speed].add_argument("inbox", nargs="?", default=SAMPLES / "inbox")
    options[speed].add_argument("--registry", default=f"sqlite:///{SAMPLES / 'registry.sqlite'}")
    options[speed].add_argument("--as-of", default=AS_OF)
    options[many].add_argument("count", nargs="?", type=int, default=2000)
    given = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        postgres_server() as store,
        broker_server(given.broker) as broker,
        Cluster(Path(folder), broker.url, store, beat=None) as cluster,
    ):
        sound = given.measure(cluster, given)
    sys.exit(0 if sound else "the workers' reviews are not those of one machine")


if __name__ == "__main__":
    main()
