"""The real openai client, against a server that behaves as endpoints do."""

import json
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from typer.testing import CliRunner

from agents.report_composer.llm_suggestions import SUGGESTION
from policy_kb.errors import UsageError
from review.cli import app, options
from review.llm.budget import REST_SECONDS, Budget, BudgetUse, Denied
from review.llm.client import LlmClient
from review.settings import KEY_VARIABLE, LlmEndpoint
from review.store.database import Store
from tests.review.llm.fake_endpoint import FakeEndpoint, FakeReply
from tests.servers import new_database

GOOD, KEY = {"suggestion": "好"}, "sk-invented-0123456789"


def reply(server, **settings):
    return LlmClient(server.endpoint(**settings)).reply(SUGGESTION, "{}")


@pytest.mark.parametrize(
    "content", ['{"suggestion": "好"}', '<think>嗯</think>```json\n{"suggestion": "好\\u001b"}\n```']
)
def test_a_good_reply_is_typed_and_counted(server, content):
    server.play(every=FakeReply(content))
    said = reply(server)
    assert (json.loads(said.content), said.attempts, said.tokens_in, said.tokens_out) == (GOOD, 1, 100, 20)
    assert reply(server, model="deepseek-flash").content == said.content
    plain, deepseek = (asked.body for asked in server.asked)
    assert plain["response_format"] == {"type": "json_object"} and plain["max_tokens"] and "thinking" not in plain
    assert deepseek["thinking"] == {"type": "disabled"}


@pytest.mark.parametrize(
    ("play", "failure"),
    [
        (FakeReply(" \n"), "blank"),
        (FakeReply(None), "blank"),
        (FakeReply("Sure! Here you are."), "malformed"),
        (FakeReply('{"suggestion": ["好"]}'), "malformed"),
        (FakeReply('{"suggestion": "好"}', finish="length"), "truncated"),
        (FakeReply(status=429, headers={"retry-after": "0.01"}), "busy"),
        (FakeReply(status=503), "busy"),
        (FakeReply(body="<html>Bad gateway</html>"), "busy"),
    ],
)
def test_a_bad_reply_is_tried_once_more(server, play, failure, monkeypatch):
    monkeypatch.setattr("review.llm.client.PAUSE_SECONDS", 0)
    server.play(every=[play, GOOD, play, play])
    mended, failed = reply(server), reply(server)
    assert (mended.failure, mended.attempts, failed.failure, failed.attempts) == (None, 2, failure, 2)


@pytest.mark.parametrize(
    "play",
    [
        *(FakeReply(status=status) for status in (400, 401, 402, 422)),
        FakeReply(status=429, headers={"retry-after": "900"}),
    ],
)
def test_what_cannot_succeed_soon_is_not_tried_again(server, play):
    server.play(every=play)
    said = reply(server)
    assert (said.status, said.heard, len(server.asked)) == (play.status, False, 1)


def test_blank_lines_do_not_keep_a_request_alive_past_its_deadline(server):
    server.play(every=FakeReply("{}", drip=30))
    said = reply(server, timeout=0.3)
    assert (said.failure, said.attempts) == ("timeout", 1) and said.seconds < 5


def test_only_the_users_own_key_is_sent_and_only_to_the_endpoint(server, monkeypatch, caplog):
    caplog.set_level("DEBUG")
    with FakeEndpoint() as other:
        elsewhere = other.endpoint().base_url
        ambient = dict.fromkeys(["OPENAI_API_KEY", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID"], "ambient")
        ambient |= dict.fromkeys(["HTTP_PROXY", "http_proxy", "ALL_PROXY", "OPENAI_BASE_URL"], elsewhere)
        for name, value in (
            ambient | {"OPENAI_CUSTOM_HEADERS": "X-Team: ambient", "NO_PROXY": "", "no_proxy": ""}
        ).items():
            monkeypatch.setenv(name, value)
        moved = FakeReply(status=307, headers={"location": f"{elsewhere}/chat/completions"})
        server.play(every=[GOOD, moved, FakeReply(status=401, body=f"bad key {KEY}"), {"suggestion": KEY}])
        reply(server)
        monkeypatch.setenv(KEY_VARIABLE, KEY)
        replies = [reply(server) for _ in range(3)]
        other.shutdown()
    assert [asked.headers.get("authorization") for asked in server.asked] == [None, *[f"Bearer {KEY}"] * 3]
    assert not other.asked and "ambient" not in repr(server.asked)
    assert KEY not in repr([replies, server.endpoint()]) + caplog.text


@pytest.mark.parametrize(
    "url", [None, "localhost:8000", f"https://me:{KEY}@a.test", f"https://a.test?key={KEY}", "http://a:b"]
)
def test_a_wrong_address_is_refused_without_being_repeated(url):
    with pytest.raises(UsageError, match="--llm-base-url") as refused:
        options.endpoint(url, "model", False, 1, 1, 1)
    assert KEY not in str(refused.value)


@pytest.mark.parametrize("kind", ["sqlite", "postgresql"])
def test_the_limits_hold_across_connections_to_the_store(server, kind, tmp_path, request):
    url = new_database(request.getfixturevalue("postgres")) if kind == "postgresql" else f"sqlite:///{tmp_path}/s.db"
    Store.open(url, create=True).close()

    def ask(batch, **limits):
        with Store(url) as own:
            return LlmClient(server.endpoint(**limits), Budget(own, batch)).reply(SUGGESTION, "{}").failure

    server.play(every=FakeReply(json.dumps(GOOD), drip=0.1))
    with ThreadPoolExecutor(5) as threads:
        assert list(threads.map(lambda _: ask("a", concurrency=2), range(5))) == [None] * 5
    assert server.busiest <= 2
    room = len(SUGGESTION.text.encode()) + SUGGESTION.max_tokens + 100  # for one request, and not for one more
    assert [ask("a", budget=5 * 120 + room), ask("a", budget=5 * 120 + room), ask("b", budget=room)] == [
        None,
        "budget",
        None,
    ]
    server.play(every=FakeReply(status=401))
    assert [ask("c") for _ in range(5)] == ["refused"] * 3 + ["suspended"] * 2


def test_the_breaker_lets_one_request_through_after_a_rest_and_closes_if_it_is_heard():
    tally, endpoint = BudgetUse(), LlmEndpoint("", "")
    for _ in range(3):
        tally.settle(tally.admit(1, endpoint, 0), 0, replied=False, final=True, now=0)
    probe = tally.admit(1, endpoint, REST_SECONDS)
    with pytest.raises(Denied):
        tally.admit(1, endpoint, REST_SECONDS + 1)
    tally.settle(probe, 1, replied=True, final=True, now=REST_SECONDS + 2)
    assert tally.admit(1, endpoint, REST_SECONDS + 3)


def test_the_place_of_a_process_that_died_is_freed_and_paid_for():
    tally, endpoint = BudgetUse(), LlmEndpoint("", "", timeout=1, concurrency=1)
    assert tally.admit(70, endpoint, 0) and not tally.admit(1, endpoint, 1)
    assert tally.admit(1, endpoint, 100) and tally.spent == 70


def test_a_review_that_has_waited_long_enough_starts_no_request(server):
    assert LlmClient(server.endpoint(), until=time.monotonic()).reply(SUGGESTION, "{}").failure == "timeout"
    assert not server.asked


def test_llm_check_tells_valid_from_grounded_from_right(server):
    def check():
        flags = "--llm-base-url", server.endpoint().base_url, "--llm-model", "played"
        return CliRunner().invoke(app, ["llm", "check", *flags, "--json"])

    server.play(paper=FakeReply("no"), field={"quote": "187个月"})
    scores = json.loads((done := check()).stdout)["scores"]
    counts = {use: [score[key] for key in ("valid", "grounded", "right", "wrong")] for use, score in scores.items()}
    assert done.exit_code == 0 and "990101196603120019" not in server.sent
    assert counts == {
        "paper": [0, 0, 0, 0],
        "field": [4, 1, 1, 0],
        "opinion": [8, 8, 3, 5],  # it always says yes
        "dispute": [2, 2, 0, 0],
        "suggestion": [2, 2, 0, 0],
        "all": [16, 13, 4, 5],
    }
    server.play(every=FakeReply(status=402))
    assert (done := check()).exit_code == 1 and "HTTP 402" in done.stderr


def test_a_thinking_model_gets_its_own_cap_and_fields(server):
    server.play(every=FakeReply('先想一想。</think>\n{"suggestion": "好"}'))
    extra = {"chat_template_kwargs": {"enable_thinking": False}, "temperature": 0.6}
    endpoint = options.endpoint(server.endpoint().base_url, "Qwen3", False, 5, 10**6, 1, 4096, json.dumps(extra))
    assert json.loads(LlmClient(endpoint).reply(SUGGESTION, "{}").content) == GOOD
    assert server.asked[0].body.items() >= (extra | {"max_tokens": 4096}).items()
    assert reply(server, budget=4000, max_tokens=4096).failure == "budget"


@pytest.mark.parametrize("extra", ["enable_thinking=false", "[]", '{"messages": []}', '{"max_tokens": 9}'])
def test_extra_fields_must_be_an_object_that_leaves_the_request_its_own(extra):
    with pytest.raises(UsageError, match="--llm-extra"):
        options.endpoint("http://127.0.0.1:1/v1", "m", False, 5, 1, 1, None, extra)
