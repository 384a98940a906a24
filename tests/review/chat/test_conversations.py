"""What the bot understands, and what it answers."""

import json
from dataclasses import replace
from pathlib import Path

import pytest
import yaml

from review.chat import read_tools
from review.chat.tool_types import words
from review.chat.tools import TOOLS
from review.llm.client import LlmClient
from review.settings import LlmEndpoint
from review.stats import gather
from tests.helpers import MAN, WOMAN
from tests.policy_kb.statutes.builders import library_of
from tests.review.chat.fixtures import WORKBENCH, ChatDriver

CONVERSATIONS = yaml.safe_load(Path(__file__).with_name("conversations.yaml").read_text(encoding="utf-8"))


def came_of(chat, text, group):
    chat.bot.receive(message := chat.message(text, group=group))
    chat.settle()
    if tasks := chat.bot.chat_state.tasks(event=message.id):
        return f"{tasks[0].request.intent} {tasks[0].request.arguments.get('submission', '')}".strip()
    question = chat.bot.chat_state.recall(message.address).question
    return f"? {question.lacks}" if question else "-"


def test_labelled_conversations(chat):
    wrong = []
    for name, turns in CONVERSATIONS.items():
        chat.say("forget", group=None)
        wrong += [(name, said, got) for said, label in turns if (got := came_of(chat, said, None)) != label]
    assert wrong == []


def test_a_reply_is_the_task_then_the_conclusion_then_the_link_with_ids_masked(chat, monkeypatch):
    heading, conclusion, *reasons, link = chat.say("A003 为什么").text.splitlines()
    assert (heading, link) == ("任务 #1 · 已完成", f"{WORKBENCH}/submissions/{chat.case('A003').id}")
    assert conclusion.startswith("A003（失业保险金申领、江采薇）：")
    assert "990301********" in " ".join(reasons) and "依据：" in reasons[0]
    assert "身份证" in chat.say(f"{WOMAN.id_number} 缺什么").lines[1]
    assert chat.say("今天的统计").lines[0] == "今天收到 3 件，审批 0 件。"
    assert len(chat.say("早上好").text.splitlines()) == 1
    review = chat.operations.review(chat.case("A002"))
    many = [
        f.model_copy(update={"statements": list("abcdefghij")}) for f in review.findings if f.effect == "supplement"
    ]
    monkeypatch.setattr(read_tools, "_review", lambda *_: review.model_copy(update={"findings": many}))
    assert chat.say("A002 为什么").lines[-1].startswith("另有 4 项")  # what is not shown is counted


def test_memory_is_each_senders_own_in_each_conversation_and_expires(chat):
    chat.say("A001 怎么样")
    assert [chat.say("为什么", **other).result for other in ({"by": "ben"}, {"group": None})] == ["asked"] * 2
    chat.later += 29 * 60
    assert chat.say("为什么").lines[0].startswith("A001")
    chat.later += 31 * 60
    assert chat.say("为什么").result == "asked"


def test_a_policy_question_gets_clauses_and_no_verdict(office, chat, pack, tmp_path):
    assert "第 86 条 要点" in chat.say("How is the late fee calculated?").lines[1]
    assert "第 86 条 要点" in chat.say("晚交社保的滞纳金怎么算").lines[1]
    assert chat.say("关于养鸽子有何政策").lines == ("没有找到相关条款。",)
    (kb := tmp_path / "kb").mkdir()
    library_of(kb, pack, {"a.md": "虚构市养鸽条例\n第一条 为了虚构，制定本条例。\n第二条 每户养鸽子不得超过十只。"})
    with office.operations(kb=kb) as operations:
        answer = ChatDriver(operations).say("养鸽子有什么规定", id="kb")
    assert "《虚构市养鸽条例》第 2 条 每户养鸽子不得超过十只。" in answer.lines[1]


def test_every_tool_has_its_help_in_both_languages_and_every_write_its_undoing():
    for language in ("zh", "en"):
        assert all(words(language)(f"help.{name}") for name in TOOLS)
        assert {name for name, tool in TOOLS.items() if tool.writes} == set(words(language).section("undo"))


@pytest.mark.parametrize(("reply", "result"), [({"intent": "why"}, "answered"), ({"intent": "drop"}, "not_understood")])
def test_the_model_is_asked_second_sees_no_known_name_and_picks_no_submission(chat, monkeypatch, reply, result):
    from review.llm import client

    asked = []

    async def attempt(_, prompt, messages, most):
        asked.append(messages[1]["content"])
        body = {"choices": [{"message": {"content": json.dumps(reply)}}]}
        return client._parse_reply(json.dumps(body), prompt, most), 0.0

    monkeypatch.setattr(LlmClient, "_attempt", attempt)
    settings = replace(chat.operations.settings, llm=LlmEndpoint("http://127.0.0.1:9/v1", "invented"))
    chat = ChatDriver(replace(chat.operations, settings=settings))
    chat.say("A002 缺什么")
    assert asked == []
    answer = chat.say(f"{MAN.name}（{MAN.id_number}）那笔黄了，给个说法")
    assert (answer.lines[0][:4], MAN.name in asked[0], MAN.id_number in asked[0]) == ("A001", False, False)
    assert chat.bot.chat_state.tasks()[-1].request.intent == ("why" if result == "answered" else "status")
    assert chat.say("给个说法").result == ("asked" if result == "answered" else result)


def test_stats_count_answers_latency_and_tool_failures(chat, monkeypatch):
    for text in ("A001 怎么样", "A999 怎么样", "中午吃什么"):
        chat.say(text)
    chat.say("A001 怎么样", by="eve")
    monkeypatch.setitem(TOOLS, "today", replace(TOOLS["today"], run=None))
    assert chat.say("今日统计").result == "failed"
    stats = gather(chat.operations.store).chat
    assert (stats.messages, stats.answered_rate, stats.tool_failures) == (5, 0.5, {"today": 1})
    assert stats.seconds.total > 0
