"""Asks an OpenAI-compatible endpoint for JSON of a given shape. Nothing else in the product speaks to a model."""

import asyncio
import json
import re
import time
from dataclasses import dataclass, field, replace
from typing import Any

from pydantic import BaseModel, ValidationError

from agents.llm.gateway import A, Prompt, Reply
from agents.protocol.messages import LlmFailure
from review.llm.budget import Budget, Denied
from review.settings import LlmEndpoint

PAUSE_SECONDS = 1.0  # before the second attempt, if a busy endpoint gives no Retry-After
FRAMING_TOKENS = 64  # that a chat template may add
_RETRY_PROMPT = "That was not one short, complete JSON object of the required shape. Reply with that alone."
# The library reads the last of these back, to know that it must not parse the reply.
_HEADERS = {"host", "accept", "content-type", "content-length", "x-stainless-raw-response"}
# Some chat templates open the thinking themselves, so that only its end is in the reply.
_FENCED = re.compile(r"(?s)^(?:.*?</think>)?\s*(?:```(?:json)?)?(.*?)(?:```\s*)?$")


class _Usage(BaseModel):
    prompt_tokens: int = 0
    completion_tokens: int = 0


class _Message(BaseModel):
    content: str | None = None


class _Choice(BaseModel):
    message: _Message
    finish_reason: str | None = None


class _Completion(BaseModel):
    """Validated here, since the openai library does not check what a server sends."""

    choices: tuple[_Choice, ...]
    usage: _Usage | None = None


@dataclass(frozen=True)
class _Attempt:
    content: str = ""
    failure: LlmFailure | None = None
    status: int | None = None
    tokens: tuple[int, int] = (0, 0)
    pause: float | None = None  # seconds before a retry; None if a retry is pointless


@dataclass(frozen=True)
class LlmClient:
    """It blocks, so a coroutine calls it through `asyncio.to_thread`. It masks nothing: `LlmGateway` does that."""

    endpoint: LlmEndpoint
    budget: Budget = field(default_factory=Budget)
    until: float = float("inf")  # by time.monotonic(); no request starts later

    def reply(self, prompt: Prompt[A], request: str) -> Reply:
        reply = Reply(prompt.digest(request), prompt.role)
        messages = [{"role": "system", "content": prompt.text}, {"role": "user", "content": request}]
        cap = self.endpoint.max_tokens or prompt.max_tokens
        for last in (False, True):
            # No token is shorter than a byte.
            most = sum(len(m["content"].encode()) for m in messages) + FRAMING_TOKENS, cap
            try:
                ticket = self.budget.admit(sum(most), self.endpoint, self.until)
            except Denied as denied:
                return replace(reply, failure=denied.failure, status=None)
            attempt, seconds = asyncio.run(self._attempt(prompt, messages, most))
            reply = replace(
                reply,
                content=attempt.content,
                failure=attempt.failure,
                status=attempt.status,
                attempts=reply.attempts + 1,
                tokens_in=reply.tokens_in + attempt.tokens[0],
                tokens_out=reply.tokens_out + attempt.tokens[1],
                seconds=round(reply.seconds + seconds, 3),
            )
            done = last or attempt.pause is None
            # A request that timed out may have been paid for in full.
            self.budget.settle(ticket, sum(most if attempt.failure == "timeout" else attempt.tokens), reply.heard, done)
            if done:
                break
            time.sleep(attempt.pause or 0)
            if reply.heard:
                messages = [messages[0], {"role": "user", "content": f"{request}\n{_RETRY_PROMPT}"}]
        return reply

    async def _attempt(self, prompt: Prompt[A], messages: list[Any], most: tuple[int, int]) -> tuple[_Attempt, float]:
        import openai

        endpoint = self.endpoint
        # No proxy, redirect, key or header from the environment: text goes where the user said, and nowhere else.
        http = openai.DefaultAsyncHttpxClient(
            trust_env=False,
            follow_redirects=False,
            verify=not endpoint.base_url.startswith("http://"),  # which has no use for certificates, slow to load
            event_hooks={"request": [self._own_headers]},
        )
        async with openai.AsyncOpenAI(
            base_url=endpoint.base_url, api_key="unused", http_client=http, max_retries=0, timeout=None
        ) as client:
            completions, started = client.chat.completions.with_raw_response, time.perf_counter()
            try:
                # A read timeout would never end: a queueing server keeps the line alive with blank lines.
                async with asyncio.timeout(endpoint.timeout):
                    response = await completions.create(
                        model=endpoint.model,
                        messages=messages,
                        response_format={"type": "json_object"},
                        max_tokens=most[1],
                        temperature=0,
                        extra_body=_extra_fields(endpoint),
                    )
                attempt = _parse_reply(_strip_key(endpoint.key, response.text), prompt, most)
            except TimeoutError:
                attempt = _Attempt(failure="timeout")
            except openai.APIStatusError as error:  # its text may repeat the key, and is not kept
                attempt = _http_failure(error.status_code, error.response.headers.get("retry-after"), endpoint.timeout)
            except openai.OpenAIError:
                attempt = _Attempt(failure="unreachable", pause=0)
            return attempt, time.perf_counter() - started

    async def _own_headers(self, request: Any) -> None:
        """The library adds whatever OPENAI_* variables hold, and may log what it is given. So it gets no key."""
        for name in set(request.headers) - _HEADERS:
            del request.headers[name]
        request.headers["user-agent"] = "policy-review"
        if key := self.endpoint.key:
            request.headers["authorization"] = f"Bearer {key}"


def _extra_fields(endpoint: LlmEndpoint) -> dict[str, Any]:
    """DeepSeek thinks unless told not to, and others may refuse that key."""
    own = {"thinking": {"type": "disabled"}} if "deepseek" in endpoint.model.lower() else {}
    return {**own, **json.loads(endpoint.extra)}


def _strip_key(key: str, body: str) -> str:
    """Removes the API key. A short one is a placeholder for a local server, and may be a word of the reply."""
    return body.replace(key, "") if len(key) >= 12 else body


def _parse_reply(body: str, prompt: Prompt[A], most: tuple[int, int]) -> _Attempt:
    try:
        completion = _Completion.model_validate_json(body)
        choice, usage = completion.choices[0], completion.usage or _Usage()
    except (ValidationError, IndexError):
        return _Attempt(failure="busy", status=200, pause=PAUSE_SECONDS)  # a gateway's page, or an error sent late
    counted = usage.prompt_tokens > 0 and usage.completion_tokens >= 0
    attempt = _Attempt(tokens=(usage.prompt_tokens, usage.completion_tokens) if counted else most, pause=0)
    if choice.finish_reason == "length":
        return replace(attempt, failure="truncated")
    if not (content := _FENCED.sub(r"\1", choice.message.content or "").strip()):
        return replace(attempt, failure="blank")
    try:
        answer = prompt.answer.model_validate_json(content)
    except ValidationError:
        return replace(attempt, failure="malformed")
    return replace(attempt, content=json.dumps(answer.model_dump(mode="json"), ensure_ascii=False), pause=None)


def _http_failure(status: int, retry_after: str | None, longest: float) -> _Attempt:
    if status not in (408, 429) and status < 500:
        return _Attempt(failure="refused", status=status)
    stated = re.fullmatch(r"[0-9]+(\.[0-9]+)?", retry_after or "")
    pause = float(stated[0]) if stated else min(PAUSE_SECONDS, longest)
    return _Attempt(failure="busy", status=status, pause=pause if pause <= longest else None)
