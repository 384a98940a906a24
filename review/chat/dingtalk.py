"""DingTalk in Stream mode: its SDK receives messages and clicks, and replies go out over HTTPS."""

import asyncio
import json
import logging
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from typing import Any, NoReturn, TypeVar

import dingtalk_stream as sdk
import requests
from dingtalk_stream.utils import DINGTALK_OPENAPI_ENDPOINT

from agents.document_parser.limits import LIMITS
from agents.protocol.wording import Wording
from policy_kb.errors import UsageError
from review.chat.bot import Bot
from review.chat.messages import Address, Attachment, BotAnswer, ChatMessage
from review.chat.outbox import Outbox, Undelivered
from review.errors import Refused

T = TypeVar("T")
TIMEOUT_SECONDS, DOWNLOAD_SECONDS, POLL_SECONDS = 20, 600, 0.25  # seconds
CARD_TEMPLATE = "1366a1eb-bc54-4859-ac88-517c56a9acb1.schema"  # DingTalk's public one: Markdown with buttons
# A card is Markdown, in a dialect whose escapes are not documented. Full-width forms are markup in none.
_NO_MARKUP = {ord(char): ord(char) + 0xFEE0 for char in "\\`*_[]<>#~|!&"}
_LEFT_OUT = "invalidStaffIdList", "flowControlledStaffIdList", "filteredStaffIdList"
_log = logging.getLogger(__name__)


class StreamClient(sdk.DingTalkStreamClient):  # type: ignore[misc]
    """The SDK's client with timeouts, and without the two methods that contact hosts of their own choosing."""

    def get_host_ip(self) -> str:
        return ""

    def upload_to_dingtalk(self, *_: object, **__: object) -> NoReturn:
        raise NotImplementedError("no file is ever sent to DingTalk")

    def open_connection(self) -> Any:
        return _with_timeout(super().open_connection)

    def get_access_token(self) -> Any:
        return _with_timeout(super().get_access_token)


class Handler(sdk.CallbackHandler):  # type: ignore[misc]
    """DingTalk sends a message once, so it is stored before it is acknowledged."""

    def __init__(self, keep: Callable[[str, dict[str, Any]], None]) -> None:
        super().__init__()
        self._keep = keep

    async def process(self, callback: Any) -> tuple[int, str]:
        try:
            self._keep(callback.headers.message_id, callback.data)
        except (KeyError, TypeError, ValueError, AttributeError) as error:
            _log.warning("a message of an unknown shape was passed over: %s", type(error).__name__)
            return sdk.AckMessage.STATUS_BAD_REQUEST, "not understood"
        return sdk.AckMessage.STATUS_OK, "OK"


class DingTalk:
    def __init__(self, client_id: str, secret: str, words: Wording) -> None:
        self._robot, self._words = client_id, words
        self._client = StreamClient(sdk.Credential(client_id, secret), _log)  # at INFO it would log its ticket
        if not self._client.get_access_token():
            raise UsageError("DingTalk gave no access token; check the client ID, its secret and the network")

    def serve(self, bot: Bot, per_minute: int) -> NoReturn:
        """Slow tasks and sending each get a thread, so that neither delays an answer."""
        register = self._client.register_callback_handler
        register(sdk.ChatbotMessage.TOPIC, Handler(lambda _, data: bot.receive(message_of(data))))
        register(sdk.CallbackHandler.TOPIC_CARD_CALLBACK, Handler(lambda event, data: _on_click(bot, event, data)))
        bot.resume()
        outbox = Outbox(bot.chat_state, self.send, per_minute)
        for work in (lambda: asyncio.run(self._client.start()), bot.work, outbox.flush):
            threading.Thread(target=_forever, args=(work,), daemon=True).start()
        _forever(bot.answer)

    def send(self, address: Address, answer: BotAnswer) -> None:
        if answer.card:
            self._api("card/instances/createAndDeliver", self._card(address, answer))
        elif time.time() + TIMEOUT_SECONDS < address.reply_until:
            mention = {"atUserIds": [address.sender] * address.group}
            _post(address.reply_url, {"msgtype": "text", "text": {"content": answer.text}, "at": mention})
        else:
            text = {"robotCode": self._robot, "msgKey": "sampleText", "msgParam": json.dumps({"content": answer.text})}
            if address.group:
                self._api("robot/groupMessages/send", {**text, "openConversationId": address.conversation})
            else:
                self._api("robot/oToMessages/batchSend", {**text, "userIds": [address.sender]})

    def fetch(self, code: str) -> bytes:
        content, until = bytearray(), time.monotonic() + DOWNLOAD_SECONDS
        try:
            found = self._api("robot/messageFiles/download", {"robotCode": self._robot, "downloadCode": code})
            with requests.get(found.get("downloadUrl", ""), stream=True, timeout=TIMEOUT_SECONDS) as response:
                response.raise_for_status()
                for piece in response.iter_content(1 << 16):
                    content += piece
                    stated = int(response.headers.get("content-length", 0))
                    if max(len(content), stated) > LIMITS["file_megabytes"] * 1e6:
                        raise Refused("invalid", "file_too_large", megabytes=LIMITS["file_megabytes"])
                    if time.monotonic() > until:
                        raise Undelivered("too slow")
        except (Undelivered, requests.RequestException) as error:
            raise Refused("conflict", "not_fetched") from error
        return bytes(content)

    def _card(self, address: Address, answer: BotAnswer) -> dict[str, Any]:
        buttons = [
            {"id": name, "text": self._words(f"chat.{name}"), "color": colour, "request": True}
            for name, colour in (("confirm", "blue"), ("cancel", "gray"))
        ]
        link = f"[{self._words('chat.workbench')}]({answer.link})"
        lines = [*(line.translate(_NO_MARKUP) for line in answer.lines), link]
        fields = {"title": answer.heading, "markdown": "\n\n".join(lines), "tips": ""}
        kind = "Group" if address.group else "Robot"
        space = f"IM_GROUP.{address.conversation}" if address.group else f"IM_ROBOT.{address.sender}"
        return {
            "cardTemplateId": CARD_TEMPLATE,
            "outTrackId": answer.card,
            "callbackType": "STREAM",
            "cardData": {"cardParamMap": {**fields, "sys_full_json_obj": json.dumps({"msgButtons": buttons})}},
            "userIdType": 1,
            "openSpaceId": f"dtv1.card//{space}",
            f"im{kind}OpenSpaceModel": {"supportForward": False},
            f"im{kind}OpenDeliverModel": {"robotCode": self._robot} if address.group else {"spaceType": "IM_ROBOT"},
        }

    def _api(self, path: str, body: dict[str, Any]) -> dict[str, Any]:
        try:
            token = {"x-acs-dingtalk-access-token": self._client.get_access_token() or ""}
            return _post(f"{DINGTALK_OPENAPI_ENDPOINT}/v1.0/{path}", body, token)
        except Undelivered:
            self._client.reset_access_token()
            raise


def message_of(data: dict[str, Any]) -> ChatMessage:
    # A staff ID is unique only within one organisation, and a group may have guests from others.
    colleague = data.get("senderCorpId") == data.get("chatbotCorpId") and data.get("senderStaffId")
    address = Address(
        conversation=data["conversationId"],
        group=str(data["conversationType"]) != "1",
        sender=colleague or f"guest {data['senderId']}",
        reply_url=data.get("sessionWebhook") or "",
        reply_until=int(data.get("sessionWebhookExpiredTime") or 0) / 1000,
    )
    content = data.get("content") or {}
    pieces = [(data.get("text") or {}).get("content", ""), content.get("recognition", "")]
    pieces += [piece.get("text", "") for piece in content.get("richText", [])]
    sent = data["msgtype"] in ("file", "picture", "video")
    attachment = Attachment(name=content.get("fileName", ""), code=content["downloadCode"]) if sent else None
    text = " ".join(pieces).encode(errors="replace").decode()
    return ChatMessage(id=data["msgId"], address=address, text=text.strip(), attachment=attachment)


def _on_click(bot: Bot, event: str, data: dict[str, Any]) -> None:
    click = sdk.CardCallbackMessage.from_dict(data)
    [button] = click.content["cardPrivateData"]["actionIds"]
    bot.click(event, click.card_instance_id, click.user_id, {"confirm": True, "cancel": False}[button])


def _post(url: str, body: dict[str, Any], headers: dict[str, str] | None = None) -> dict[str, Any]:
    try:
        response = requests.post(url, json=body, headers=headers, timeout=TIMEOUT_SECONDS, allow_redirects=False)
        reply: dict[str, Any] = dict(response.json()) if response.status_code == 200 else {}
    except (requests.RequestException, ValueError, TypeError) as error:
        raise Undelivered(type(error).__name__) from error
    if why := f"status {response.status_code}" if response.status_code != 200 else _refusal_in(reply):
        raise Undelivered(why)
    return reply


def _refusal_in(reply: dict[str, Any]) -> str | None:
    """DingTalk also refuses with status 200, and each of its services says so in its own way."""
    if code := reply.get("errcode"):
        return f"code {code}"
    deliveries = result.get("deliverResults") if isinstance(result := reply.get("result"), dict) else None
    if any(isinstance(each, dict) and each.get("success") is False for each in (reply, *(deliveries or ()))):
        return "it was accepted, and reached nobody"
    return next((name for name in _LEFT_OUT if reply.get(name)), None)


def _with_timeout(request: Callable[[], T]) -> T | None:
    """The SDK's requests have no timeout, so each runs on a thread that can be abandoned."""
    answer = Future[T | None]()

    def ask() -> None:
        with suppress(Exception):
            return answer.set_result(request())
        return answer.set_result(None)

    threading.Thread(target=ask, daemon=True).start()
    with suppress(TimeoutError):
        return answer.result(TIMEOUT_SECONDS)
    return None


def _forever(work: Callable[[], object]) -> NoReturn:
    """Repeats `work` and logs its errors, so that a database outage ends no thread."""
    while True:
        try:
            work()
        except Exception:
            _log.exception("a round of the bot's work failed, and will be tried again")
            time.sleep(TIMEOUT_SECONDS)
        time.sleep(POLL_SECONDS)
