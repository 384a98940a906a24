"""The real commands, through a real Redis."""

import base64
import json
from urllib.request import ProxyHandler, build_opener

import pytest

from policy_kb.errors import UsageError
from review.workers.remote_executor import check_broker
from tests.brokers import PASSWORD, broker_server
from tests.helpers import MAN, record
from tests.review.workers.cluster import Cluster, text_only
from tests.servers import free_port

pytestmark = pytest.mark.slow


def test_one_worker_reads_another_reviews_and_the_broker_sees_only_ids(tmp_path):
    redis, port = pytest.importorskip("redis"), free_port()
    with broker_server("redis") as broker, Cluster(tmp_path, broker.url, beat=None) as cluster:
        cluster.office.put(MAN.id_number, text_only(MAN))
        cluster.worker("ocr", "--takes", "read", "--metrics", port, registry=False, faults=False)
        cluster.worker("clerk", "--takes", "review", faults=False)
        with redis.Redis.from_url(broker.url) as client, client.monitor() as monitor:
            cluster.finish(cluster.send())
            client.echo("the end")
            traffic = [*iter(lambda: monitor.next_command()["command"], "ECHO the end")]
        with build_opener(ProxyHandler({})).open(f"http://127.0.0.1:{port}/metrics") as response:
            scraped = response.read().decode()

    review = record(cluster.office.out / MAN.id_number)
    assert review["outcome"] == "pass"
    done = [(name, line["kind"], line["trace_id"]) for name in ("ocr", "clerk") for line in cluster.lines(name, "done")]
    assert done == [("ocr", "read", review["trace_id"])] * 2 + [("clerk", "review", review["trace_id"])]
    assert 'policy_review_attempt_seconds_count{kind="read",result="done"} 2.0' in scraped
    bodies = [command.split('"body": "')[1].split('"')[0] for command in traffic if command.startswith("LPUSH")]
    messages = [json.loads(base64.b64decode(body))[1] for body in bodies]
    assert [sorted(message) for message in messages] == [["deadline", "priority", "task", "trace"]] * 3
    assert MAN.id_number not in f"{traffic} {messages} {scraped} {cluster.log('ocr')} {cluster.log('clerk')}"
    with pytest.raises(UsageError, match="cannot be reached") as refusal:
        check_broker(broker.url)
    assert PASSWORD not in str(refusal.value)
