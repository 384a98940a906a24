"""Workers on real brokers and PostgreSQL, with things going wrong. Run with `-m servers`."""

import ipaddress
import os
import shutil
import signal
import sys
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path

import pytest

from review.workers.broker import Broker
from tests.brokers import PASSWORD, broker_server, kill, until
from tests.helpers import MAN, WOMAN
from tests.review.workers.cluster import Cluster, nth_person, text_only
from tests.review.workers.test_tasks import WAITING
from tests.servers import new_database

pytestmark = pytest.mark.servers
HANGS = "FAULT-hang"


@pytest.fixture(scope="module", params=["rabbitmq", "redis"])
def broker(request):
    with broker_server(request.param) as server:
        yield server


@pytest.fixture
def cluster(tmp_path, broker, postgres, inline):
    with Cluster(tmp_path, broker.url, new_database(postgres)) as cluster:
        cluster.office.put(MAN.id_number, text_only(MAN)).put(HANGS, text_only(WOMAN))
        cluster.office.put("stranger", text_only(nth_person(0)))
        yield cluster
        assert all(cluster.lines(name, "registered") for name in cluster.workers)  # and every line is JSON
        logs = tmp_path.rglob("*.log")
        written = "".join(path.read_text(encoding="utf-8") for path in logs)
        assert not [secret for secret in (PASSWORD, MAN.id_number, MAN.name, "FAULT") if secret in written]


def told(cluster, task):
    return [event.event for event in cluster.tasks.events(task.trace) if event.task == task.id]


def test_a_killed_workers_task_is_taken_over(cluster):
    cluster.fault("hang")
    cluster.worker("a"), cluster.worker("b")
    sender = cluster.send()
    held = cluster.running(HANGS)
    kill(cluster.workers[held.worker])
    cluster.fault("hang", on=False)
    cluster.finish(sender)
    done = cluster.tasks.get(held.id)
    assert (done.attempts, cluster.statuses()) == (2, {held.worker: "offline", done.worker: "online"})
    assert cluster.reviews() == cluster.on_one_machine()
    assert cluster.reviews()[HANGS]["outcome"] == "pass"


def test_a_broker_restart_loses_nothing(cluster, broker):
    """One task is running and others are in the broker when it dies."""
    cluster.fault("hang")
    cluster.worker("a")
    sender = cluster.send("--in-flight", 2)
    held = cluster.running(HANGS)
    until(lambda: cluster.tasks.where(state="queued"))
    broker.kill()
    until(lambda: "waiting for the broker" in cluster.log("run"))
    broker.start()
    cluster.fault("hang", on=False)
    cluster.finish(sender)
    assert told(cluster, held).count("started") == 1
    assert cluster.reviews() == cluster.on_one_machine()


def test_duplicate_deliveries_and_a_restarted_sender_count_once(cluster, broker):
    cluster.beat = None  # nothing here should have to wait for a deadline
    cluster.fault("hang")
    cluster.worker("a"), cluster.worker("b")
    doomed = cluster.send()
    held = cluster.running(HANGS)
    # The busy worker holds nothing back from the idle one, in any of its queues.
    until(lambda: len(list(cluster.office.out.glob("*/review.json"))) == 2)
    assert {told(cluster, task).count("routed") for task in cluster.tasks.where()} == {1}
    kill(doomed)

    def deliver_again(why):
        with closing(Broker(broker.url)) as sender:
            sender.send(replace(held, deadline=held.now + 3600))
        until(lambda: any(line["why"] == why for name in "ab" for line in cluster.lines(name, "dropped")))

    deliver_again("the task is running")
    cluster.fault("hang", on=False)
    until(lambda: cluster.tasks.get(held.id).state == "done")
    deliver_again("the task is done")
    cluster.finish(cluster.send())
    assert told(cluster, held).count("started") == 1
    assert cluster.reviews() == cluster.on_one_machine()


@pytest.mark.parametrize("kind", ["read", "review"])
def test_a_submission_that_kills_every_worker_goes_to_a_person(cluster, kind):
    shutil.rmtree(cluster.office.inbox / HANGS)
    name = "FAULT-kill" if kind == "review" else "poison"
    cluster.office.put(name, text_only(WOMAN, *["备注：FAULT-kill"] * (kind == "read")))
    cluster.fault("kill")
    cluster.worker("a"), cluster.worker("b")
    cluster.finish(cluster.send(), meanwhile=cluster.revive)
    [dead] = cluster.json("tasks", "list", "--dead")
    assert (dead["submission"], dead["kind"], dead["attempts"]) == (name, kind, 2)
    reviews, alone = cluster.reviews(), cluster.on_one_machine()
    held, proper = reviews.pop(name), alone.pop(name)
    assert (reviews, held["outcome"], proper["outcome"]) == (alone, "manual", "pass")
    assert f"{dead['id']}: its worker was lost" in str(held["findings"])

    cluster.fault("kill", on=False)
    assert cluster.office.cli("tasks", "retry", dead["id"]).returncode == 0
    cluster.finish(cluster.send(), meanwhile=cluster.revive)
    mended = cluster.reviews()
    assert mended.pop(name) | {"revision": 1, "changes": []} == proper
    assert mended == alone


def test_a_worker_that_is_stopped_or_replaced_lets_go_of_its_task(cluster):
    cluster.fault("hang")
    first = cluster.worker("a")
    sender = cluster.send()
    held = cluster.running(HANGS)
    os.killpg(first.pid, signal.SIGTERM)  # with its task's process, as a service manager does
    assert (first.wait(60), cluster.statuses(), cluster.tasks.get(held.id).attempts) == (0, {"a": "offline"}, 0)
    second = cluster.worker("a")
    cluster.running(HANGS)
    cluster.worker("a")
    assert second.wait(60) == 1
    cluster.fault("hang", on=False)
    cluster.finish(sender)
    assert [(w["status"], w["boot"]) for w in cluster.json("workers")] == [("online", 3)]
    assert cluster.reviews() == cluster.on_one_machine()


def test_a_preferred_worker_has_every_task_until_it_is_gone(cluster):
    cluster.fault("hang")
    cluster.worker("a"), cluster.worker("b")
    cluster.ready()
    sender = cluster.send("--prefer", "a")
    cluster.running(HANGS)
    assert cluster.lines("b", "started") == []
    kill(cluster.workers["a"])
    cluster.fault("hang", on=False)
    cluster.finish(sender)
    assert "a is gone" in cluster.json("trace", HANGS)["events"][-3]["why"]
    assert cluster.reviews() == cluster.on_one_machine()


def test_the_higher_priority_is_delivered_first(broker):
    with closing(Broker(broker.url)) as sender:
        for priority in (4, 9, 0, 5):
            sender.send(replace(WAITING, priority=priority, queue="by-priority"))
        channel = sender.connect().default_channel
        messages = (channel.message_to_python(channel.basic_get("by-priority", no_ack=True)) for _ in range(4))
        assert [message.decode()[1]["priority"] for message in messages] == [9, 5, 4, 0]


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_the_brokers_listen_on_loopback_alone(broker):
    sockets = set()
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            if (process / "cwd").resolve() == Path(broker.folder).resolve():
                sockets |= {str(link.readlink()) for link in (process / "fd").iterdir()}
    rows = [line.split() for table in Path("/proc/net").glob("tcp*") for line in table.read_text().splitlines()[1:]]
    listening = [
        bytes.fromhex(row[1].split(":")[0]) for row in rows if row[3] == "0A" and f"socket:[{row[9]}]" in sockets
    ]
    hosts = [ipaddress.ip_address(b"".join(raw[n : n + 4][::-1] for n in range(0, len(raw), 4))) for raw in listening]
    assert len(hosts) >= (3 if broker.url.startswith("amqp") else 1)
    assert all(host.is_loopback for host in hosts)
