"""An OpenAI-compatible server on loopback that plays what a test tells it to."""

import json
import re
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from agents.llm.gateway import PROMPTS
from review.settings import LlmEndpoint

ROLES = {path.read_text("utf-8"): path.stem for path in PROMPTS.glob("*.md")}


@dataclass
class FakeReply:
    content: str | None = None
    finish: str = "stop"
    status: int = 200
    body: str | None = None  # in place of a completion
    headers: dict = field(default_factory=dict)
    drip: float = 0.0  # seconds of blank lines, as a queueing server sends them


@dataclass
class SeenRequest:
    role: str
    data: dict
    body: dict
    headers: dict


def sensible(asked):
    """A grounded answer to anything."""
    data = asked.data
    match asked.role:
        case "opinion":
            return opinion(asked, "yes")
        case "position":
            return {"statement": f"材料写的是{data['side']['value']}{data['side']['evidence'][0]['anchor']}。"}
        case "dispute":
            return {"summary": "；".join(f"{side['value']}{side['evidence'][0]['anchor']}" for side in data["sides"])}
        case "suggestion":
            return {"suggestion": f"请留意：{data['defects'][0]}"}
    return {"kind": None, "quote": None}


def opinion(asked, answer, **changed):
    quote, clause = asked.data["papers"][0]["text"].splitlines()[-1], asked.data["clauses"][0]["id"]
    scored = {"source_reference": clause, "match_score": 80, "confidence_level": "medium"}
    return {"answer": answer, "quote": quote, "reason": "材料如此。", **scored, **changed}


class FakeEndpoint(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.asked, self.plays, self.busy, self.busiest, self.lock = [], {}, 0, 0, threading.Lock()
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def play(self, **by_role):
        """For a role or for `every`: a Play, an answer, a list to take in turn, or a function of the request."""
        self.plays = by_role

    def endpoint(self, **settings):
        return LlmEndpoint(**{"base_url": f"http://127.0.0.1:{self.server_port}/v1", "model": "played", **settings})

    @property
    def roles(self):
        return [asked.role for asked in self.asked]

    @property
    def sent(self):
        return json.dumps([asked.body for asked in self.asked], ensure_ascii=False)

    def answer(self, asked):
        self.asked.append(asked)
        played = self.plays.get(asked.role, self.plays.get("every", sensible))
        played = played.pop(0) if isinstance(played, list) else played
        played = played(asked) if callable(played) else played
        return played if isinstance(played, FakeReply) else FakeReply(json.dumps(played, ensure_ascii=False))


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body, server = json.loads(self.rfile.read(int(self.headers["content-length"]))), self.server
        system, user = (message["content"] for message in body["messages"])
        role = next((role for text, role in ROLES.items() if system.startswith(text)), "other")
        data = json.loads(re.sub(r"\n.*", "", user))
        with server.lock:
            play = server.answer(SeenRequest(role, data, body, {k.lower(): v for k, v in self.headers.items()}))
            server.busy += 1
            server.busiest = max(server.busiest, server.busy)
        choice = {"message": {"role": "assistant", "content": play.content}, "finish_reason": play.finish}
        completion = {"choices": [choice], "usage": {"prompt_tokens": 100, "completion_tokens": 20}}
        with suppress(OSError):  # the client has given up
            self.send_response(play.status)
            for name, value in {"content-type": "application/json", **play.headers}.items():
                self.send_header(name, value)
            self.end_headers()
            for _ in range(int(play.drip / 0.02)):
                self.wfile.write(b"\n")
                time.sleep(0.02)
            with server.lock:
                server.busy -= 1
            self.wfile.write((json.dumps(completion) if play.body is None else play.body).encode())

    def log_message(self, *_):
        pass
