"""A stand-in for DingTalk on loopback: its gateway, stream, webhook and the few API calls that the bot makes."""

import asyncio
import itertools
import json
import queue
import threading
import time

from aiohttp import web

from tests.review.chat.fixtures import GROUP
from tests.servers import free_port

CLIENT_ID, SECRET, TOKEN = "invented-app", "invented-secret", "invented-token"
WAIT_SECONDS = 60  # seconds; only a failing test waits that long


class FakeDingTalk:
    def __init__(self):
        self.port, self.files, self.refusals, self._ids = free_port(), {}, 0, itertools.count(1)
        self.replies = {}  # by path: what is answered in place of delivering
        self.url = f"http://127.0.0.1:{self.port}"
        self.connections, self.acks, self.outgoing = queue.Queue(), queue.Queue(), queue.Queue()
        self._loop = asyncio.new_event_loop()
        threading.Thread(target=self._loop.run_forever, daemon=True).start()
        self._run(self._start())

    def close(self):
        self._run(self._runner.cleanup())
        self._loop.call_soon_threadsafe(self._loop.stop)

    def push(self, topic, data, kind="CALLBACK", id=None):
        """The bot's acknowledgement."""
        frame = {"type": kind, "headers": {"topic": topic, "messageId": id or f"f{next(self._ids)}"}}
        self._run(self._socket.send_json({"specVersion": "1.0", **frame, "data": json.dumps(data)}))
        return self.acks.get(timeout=WAIT_SECONDS)

    def message(self, text, by="ANN", group=GROUP, **more):
        data = {
            "msgId": f"m{next(self._ids)}",
            "conversationId": group or f"direct-{by}",
            "conversationType": "2" if group else "1",
            "senderId": f"opaque-{by}",
            "senderStaffId": by,
            "senderNick": "ann",
            "senderCorpId": "corp",
            "chatbotCorpId": "corp",
            "sessionWebhook": f"{self.url}/webhook",
            "sessionWebhookExpiredTime": round(1000 * (time.time() + 3600)),
            "msgtype": "text",
            "text": {"content": f" {text}"},
        }
        return self.push("/v1.0/im/bot/messages/get", data | more)

    def click(self, card, by, button="confirm", id=None):
        content = json.dumps({"cardPrivateData": {"actionIds": [button], "params": {}}})
        data = {"outTrackId": card["outTrackId"], "userId": by, "content": content, "type": "actionCallback"}
        return self.push("/v1.0/card/instances/callback", data, id=id)

    def sent(self):
        """Where the bot's next message went, and its body."""
        return self.outgoing.get(timeout=WAIT_SECONDS)

    def reply(self):
        path, body = self.sent()
        assert path == "webhook"
        return body["text"]["content"]

    def _run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(WAIT_SECONDS)

    async def _start(self):
        app = web.Application()
        app.add_routes(
            [web.get("/stream", self._stream), web.get("/file/{code}", self._file), web.post("/{path:.+}", self._post)]
        )
        self._runner = web.AppRunner(app, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", self.port).start()

    async def _stream(self, request):
        await (socket := web.WebSocketResponse()).prepare(request)
        self._socket = socket
        self.connections.put(self._asked_for)
        async for frame in socket:
            self.acks.put(json.loads(frame.data))
        return socket

    async def _file(self, request):
        content = self.files.get(request.match_info["code"])
        return web.Response(body=content, status=200 if content else 404)

    async def _post(self, request):
        path, body = request.match_info["path"].removeprefix("v1.0/"), await request.json()
        if path == "oauth2/accessToken" and (body["appKey"], body["appSecret"]) == (CLIENT_ID, SECRET):
            return web.json_response({"accessToken": TOKEN, "expireIn": 7200})
        if path == "gateway/connections/open" and body["clientSecret"] == SECRET:
            self._asked_for = body
            return web.json_response({"endpoint": f"ws://127.0.0.1:{self.port}/stream", "ticket": "invented-ticket"})
        if path != "webhook" and request.headers.get("x-acs-dingtalk-access-token") != TOKEN:
            return web.json_response({"code": "InvalidAuthentication"}, status=401)
        if path == "robot/messageFiles/download":
            return web.json_response({"downloadUrl": f"{self.url}/file/{body['downloadCode']}"})
        if path in self.replies:
            return web.json_response(self.replies[path])
        if self.refusals:
            self.refusals -= 1
            return web.json_response({"errcode": 130101, "errmsg": "send too fast"})
        self.outgoing.put((path, body))
        return web.json_response({"errcode": 0})
