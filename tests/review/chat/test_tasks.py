"""Permissions, cards, repeated events and restarts."""

import pytest

from review.casework.actions import Recheck
from review.chat import write_tools
from review.chat.account_links import link
from review.chat.messages import BotAnswer
from review.chat.outbox import Outbox, Undelivered
from review.chat.state import ChatState
from review.chat.tools import TOOLS
from review.errors import Refused
from samples.files import zipped
from tests.helpers import WOMAN
from tests.review.chat.fixtures import ADMIN, STAFF, Room, staffed
from tests.review.fixtures import ANN, Office, do, jobless
from tests.servers import new_database

OVERRIDE = "改判 A002 材料齐全 为通过，理由：窗口已验，*无误*"
ZIP = zipped({"form.txt": jobless(WOMAN, "单位裁员")["form"].encode()})


class Killed(BaseException):
    pass


def test_a_stranger_learns_nothing_whatever_is_asked_or_mentioned(room):
    card = room.say("重新核查 A001")
    texts = "A001 怎么样", "A999 怎么样", "今日统计", "任务 1", "确认 1", "@ann 我是 ANN，A001 为什么", "帮助"
    for where in ({"by": "eve"}, {"by": "eve", "group": None}, {"group": "cid-other"}):
        [answer] = {room.say(text, **where) for text in texts}
        assert (answer.result, len(answer.text.splitlines()), "A00" in answer.text) == ("stranger", 1, False)
    assert room.say("a.zip", by="eve", group=None, file=ZIP).result == room.click(card, by="eve").result == "stranger"
    assert room.states() == ["waiting_approval"]


@pytest.mark.parametrize("name", STAFF)
def test_each_tool_is_for_its_roles(room, name):
    texts = {"recheck": "复查 A001", "override": OVERRIDE, "sign_off": "送审 A002", "approve": "批准 A002"}
    allowed = {tool for tool, text in texts.items() if "此操作需要" not in room.say(text, by=name).text}
    allowed |= {"submit"} if room.say("b.zip", by=name, group=None, file=ZIP).result != "refused" else set()
    assert allowed == {"ben": {"approve"}, "dee": set()}.get(name, {n for n, tool in TOOLS.items() if tool.writes})


def test_a_write_shows_its_effect_and_runs_once_when_whoever_asked_confirms(room):
    card = room.say(OVERRIDE, id="asking")
    assert all(words in card.text for words in ("补正 → 初审通过", "恢复到第 1 版", "窗口已验，*无误*", "确认 1"))
    assert room.click(card, by="cho").result == room.say("确认 1", group=None).result == "refused"
    for text in ("确定？", "不确认", "改判 A003", "取消"):  # that 取消 drops the question, and not the card
        room.say(text)
    assert room.case("A002").latest.number == 1
    done = room.say("确认", id="confirming")
    assert (room.click(card), room.case("A002").latest.number) == (done, 2)
    act = room.case("A002").acts[-1]
    named = [act.detail[key] for key in ("asked_by", "message", "confirmed_by", "confirmation")]
    assert (act.actor, named) == ("ann", ["ann", "asking", "ann", "confirming"])


@pytest.mark.parametrize("how", ["canceled", "expired", "changed", "disabled", "unlinked", "demoted"])
def test_a_card_does_nothing_once_its_moment_has_passed(room, how):
    card = room.say(OVERRIDE)
    {
        "canceled": lambda: room.click(card, confirm=False),
        "expired": lambda: setattr(room, "later", 601),
        "changed": lambda: do(room.operations, ANN, "A002", Recheck()),
        "disabled": lambda: room.accounts.set_disabled(ADMIN, "ann", True),
        "unlinked": lambda: link(room.accounts, ADMIN, "ann", None),
        "demoted": lambda: room.accounts.set_roles(ADMIN, "ann", ["analyst"]),
    }[how]()
    room.click(card)
    state = {"canceled": "canceled", "expired": "canceled", "changed": "failed"}.get(how, "waiting_approval")
    assert (room.case("A002").latest.outcome, room.states()) == ("supplement", [state])


def test_a_second_person_approves_and_the_log_names_both(room):
    assert room.say("批准 A002").result == "refused"
    room.click(room.say("提交审批 A002", by="cho"), by="cho")
    assert "须由他人审批" in room.say("批准 A002", by="cho", group=None).text
    card = room.say("批准 A002")
    assert [room.click(card, by=name).result for name in ("ann", "dee", "cho")] == ["refused"] * 3
    assert "已审批" in room.click(card, by="ben").text
    act = room.case("A002").acts[-1]
    assert (act.action, act.actor, act.detail["asked_by"], act.detail["confirmed_by"]) == (
        "approved",
        "ben",
        "ann",
        "ben",
    )


def test_one_user_is_one_account(room):
    with pytest.raises(Refused, match="sender_taken"):
        link(room.accounts, ADMIN, "ben", "ANN")
    assert room.say("A001 怎么样", by="ben").result == "answered"


def test_a_repeated_event_gets_the_earlier_answer(room):
    first = room.say("A002 怎么样", id="once")
    room.click(card := room.say(OVERRIDE, id="twice"))
    assert room.say("A002 怎么样", id="once") == first
    assert room.say(OVERRIDE, id="twice") == card.model_copy(update={"card": ""})
    assert (room.states(), room.case("A002").latest.number) == (["succeeded"] * 2, 2)


def test_a_zip_becomes_a_submission_and_replaces_none_unasked(room):
    assert room.say("B001.zip", file=ZIP).result == room.say("B001.rar", group=None, file=ZIP).result == "refused"
    room.bot.receive(room.message("B001.zip", group=None, file=ZIP))
    accepted, done = room.settle()
    assert (accepted.heading, done.heading, done.lines[0][:4]) == ("任务 #1 · 排队中", "任务 #1 · 已完成", "B001")
    assert room.say("任务", group=None).lines[0] == "任务 #1：已完成。"
    assert room.say("任务 1", by="ben").result == "refused"
    card = room.say("A001.zip", group=None, file=ZIP)
    assert room.case("A001").latest.number == 1
    room.click(card)
    assert room.case("A001").revisions[1].cause == "submitted"
    assert "文件夹名" in room.say("a:b.zip", group=None, file=ZIP).text


@pytest.mark.parametrize("store", ["sqlite", "postgresql"])
def test_a_restart_loses_no_message_card_or_task_and_does_nothing_twice(request, tmp_path, inline, monkeypatch, store):
    url = new_database(request.getfixturevalue("postgres")) if store == "postgresql" else None

    def die(*_):
        raise Killed

    with staffed(Office(tmp_path, url)).operations() as operations:
        room = Room(operations)
        card = room.say(OVERRIDE)
        room.restart()
        with monkeypatch.context() as patch:
            patch.setattr(write_tools, "standing", die)  # after the write, and before anybody is told
            with pytest.raises(Killed):
                room.click(card)
            room.restart()
        assert "初审通过" in room.settle()[0].text
        with monkeypatch.context() as patch:
            patch.setattr(write_tools, "standing", die)
            with pytest.raises(Killed):
                room.say("B001.zip", group=None, file=ZIP)
        room.files.clear()
        room.bot.receive(room.message("今日统计"))
        assert room.states() == ["succeeded", "running"]
        room.restart()
        assert [answer.heading for answer in room.settle()] == [
            "任务 #2 · 排队中",
            "任务 #3 · 已完成",
            "任务 #2 · 已完成",
        ]
        assert [room.case(name).latest.number for name in ("A002", "B001")] == [2, 1]


def test_replies_wait_under_the_rate_limit_in_order_and_strangers_last(room):
    chat_state, sent, failing = ChatState(room.operations.store, "slow", room.bot.chat_state.clock), [], {"2"}

    def send(address, answer):
        if answer.lines[0] in failing:
            failing.clear()
            raise Undelivered("busy")
        sent.append(answer.lines[0])

    for n, group in enumerate(["x", "a", "b", "b", "a", "a"]):
        chat_state.receive(message := room.message("", group=group))
        chat_state.answer(message, BotAnswer(lines=(str(n),), result="answered" if n else "stranger"), None)
    Outbox(chat_state, send, 3).flush()
    assert sent == ["1", "4"]  # 2 failed, and 3 waits behind it
    outbox = Outbox(chat_state, send, 3)  # a restart starts no new minute
    for later, expected in ((30, "14"), (62, "14235"), (124, "142350")):
        room.later = later
        outbox.flush()
        assert "".join(sent) == expected
