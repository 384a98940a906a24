"""The real command and DingTalk's real SDK, against a fake server on loopback."""

import json
import os
import signal
import subprocess
import sys

import pytest

from tests.review.chat.fixtures import GROUP, with_staff
from tests.review.chat.test_tasks import OVERRIDE, ZIP
from tests.review.fixtures import Office

pytest.importorskip("dingtalk_stream")
from review.chat.dingtalk import _post
from review.chat.outbox import Undelivered
from tests.review.chat.fake_dingtalk import CLIENT_ID, SECRET, WAIT_SECONDS, FakeDingTalk

pytestmark = pytest.mark.slow


def started(office, fake, secret=SECRET):
    variables = {
        "DINGTALK_OPENAPI_ENDPOINT": fake.url,
        "POLICY_REVIEW_DINGTALK_CLIENT_ID": CLIENT_ID,
        "POLICY_REVIEW_DINGTALK_CLIENT_SECRET": secret,
        "POLICY_REVIEW_REGISTRY": office.settings.registry,
        "POLICY_REVIEW_AS_OF": str(office.settings.as_of),
        "NO_PROXY": "127.0.0.1",
        "no_proxy": "127.0.0.1",
    }
    flags = "--dingtalk-groups", f"cid-first, {GROUP}", "--dingtalk-rate", "600", "--format", "json", "--jobs", "1"
    command = [sys.executable, "-m", "review", "dingtalk", office.out, *flags]
    environment = os.environ | office.variables | variables
    return subprocess.Popen(command, env=environment, text=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)


@pytest.fixture(scope="module")
def live(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("review.execution.process_pool.ProcessPool.call", lambda _, task, *arguments: task(*arguments))
        office, fake = with_staff(Office(tmp_path_factory.mktemp("dingtalk"))), FakeDingTalk()
    bot = started(office, fake)
    try:
        yield office, fake, fake.connections.get(timeout=WAIT_SECONDS)
        bot.send_signal(signal.SIGINT)
        printed = bot.communicate(timeout=WAIT_SECONDS)[0]
        assert (bot.returncode, "Traceback" in printed, "invented-" in printed) == (0, False, False), printed
    finally:
        bot.kill()
        fake.close()


@pytest.fixture
def dingtalk(live):
    yield live[1]
    assert live[1].outgoing.empty()


def test_it_subscribes_to_messages_and_cards_and_tells_no_address_of_its_own(live):
    topics = [subscription["topic"] for subscription in live[2]["subscriptions"]]
    assert (topics, live[2]["localIp"]) == (["/v1.0/im/bot/messages/get", "/v1.0/card/instances/callback"], "")


def test_a_message_and_its_duplicate_get_one_answer_twice(dingtalk):
    assert dingtalk.message("A002 缺什么", msgId="same")["code"] == 200
    path, body = dingtalk.sent()
    assert (path, body["at"], "身份证" in body["text"]["content"]) == ("webhook", {"atUserIds": ["ANN"]}, True)
    dingtalk.message("A002 缺什么", msgId="same")
    assert dingtalk.sent() == (path, body)


@pytest.mark.parametrize(
    "who", [{"by": "EVE"}, {"group": "cid-other"}, {"senderCorpId": "another corp"}, {"senderStaffId": None}]
)
def test_a_forbidden_sender_learns_nothing(dingtalk, who):
    dingtalk.message("@ann A002 缺什么", atUsers=[{"staffId": "ANN"}], **who)
    assert "交给管理员" in (reply := dingtalk.reply()) and "A002" not in reply


def test_a_card_is_confirmed_by_the_right_click_once(dingtalk, live):
    dingtalk.message(OVERRIDE)
    path, card = dingtalk.sent()
    fields = card["cardData"]["cardParamMap"]
    assert (path, card["openSpaceId"]) == ("card/instances/createAndDeliver", f"dtv1.card//IM_GROUP.{GROUP}")
    assert "＊无误＊" in fields["markdown"]
    assert [button["id"] for button in json.loads(fields["sys_full_json_obj"])["msgButtons"]] == ["confirm", "cancel"]
    dingtalk.click(card, "CHO")
    assert "只有发起人" in dingtalk.reply()
    for _ in range(2):
        dingtalk.click(card, "ANN", id="one click")
        assert "初审通过" in dingtalk.reply()
    assert live[0].case("A002").latest.number == 2


def test_a_zip_is_fetched_and_reviewed_and_its_result_outlasts_the_webhook(dingtalk, live):
    dingtalk.files["c1"] = ZIP
    for code, outcome in (("c1", "补正"), ("lapsed", "未能取得")):
        content = {"fileName": "苏婉清 失业.zip", "downloadCode": code}
        dingtalk.message("", group=None, msgtype="file", content=content, sessionWebhookExpiredTime=0)
        sent = [dingtalk.sent() for _ in range(2)]
        assert {(path, *body["userIds"]) for path, body in sent} == {("robot/oToMessages/batchSend", "ANN")}
        assert outcome in "".join(json.loads(body["msgParam"])["content"] for _, body in sent)
    assert live[0].case("苏婉清 失业").latest.by == "ann"


def test_it_reconnects_and_sends_again_what_was_refused(dingtalk):
    dingtalk.push("disconnect", {"reason": "load balancing"}, kind="SYSTEM")
    dingtalk.connections.get(timeout=WAIT_SECONDS)
    assert dingtalk.push("/v1.0/im/bot/messages/get", {"msgtype": "text"})["code"] == 400
    dingtalk.refusals = 1
    dingtalk.message("", msgtype="richText", content={"richText": [{"text": "今日"}, {"text": "统计"}]})
    assert "今天收到" in dingtalk.reply()


def test_a_card_that_reached_nobody_is_sent_as_text(dingtalk, monkeypatch):
    undelivered = {"success": True, "result": {"deliverResults": [{"spaceType": "IM_GROUP", "success": False}]}}
    monkeypatch.setitem(dingtalk.replies, "card/instances/createAndDeliver", undelivered)
    dingtalk.message("复查 A001")
    assert "确认" in dingtalk.reply()


@pytest.mark.parametrize("left_out", ["invalidStaffIdList", "filteredStaffIdList", "flowControlledStaffIdList"])
def test_a_message_whose_reader_was_left_out_is_not_delivered(dingtalk, monkeypatch, left_out):
    monkeypatch.setitem(dingtalk.replies, "webhook", {"processQueryKey": "k", left_out: ["ANN"]})
    with pytest.raises(Undelivered, match=left_out):
        _post(f"{dingtalk.url}/webhook", {})


def test_a_wrong_secret_is_named_at_the_start(live):
    bot = started(live[0], live[1], "wrong")
    assert "no access token" in bot.communicate(timeout=WAIT_SECONDS)[0]
    assert bot.returncode == 2


def test_the_terminal_runs_the_same_conversation(live):
    office = live[0]
    command = [
        sys.executable,
        "-m",
        "review",
        "chat",
        office.out,
        "--as",
        "cho",
        "--registry",
        office.settings.registry,
    ]
    lines = "A001 怎么样\n\n重新核查\n确认\n/send nowhere.zip\n"
    done = subprocess.run(
        [*command, "--format", "json"], input=lines, text=True, capture_output=True, env=os.environ | office.variables
    )
    assert (done.returncode, "未能取得该文件" in done.stdout) == (0, True)
    assert office.case("A001").entries[-1].detail["terminal"].startswith("cli:")
