"""Where the workbench listens, and under which names it answers."""

import ipaddress
import socket
from dataclasses import dataclass
from urllib.parse import urlsplit

from policy_kb.errors import UsageError


@dataclass(frozen=True)
class ListenAddress:
    host: str = "127.0.0.1"
    port: int = 0
    public_url: str | None = None  # behind a proxy

    def __post_init__(self) -> None:
        if self.public_url and not _is_origin(self.public_url):
            raise UsageError(f"--public-url: '{self.public_url}' is not like https://review.example, with no path")

    @property
    def is_loopback(self) -> bool:
        try:
            return ipaddress.ip_address(self.host).is_loopback
        except ValueError:
            return self.host.lower() == "localhost"

    @property
    def has_tls(self) -> bool:
        return urlsplit(self.public_url or "").scheme == "https"

    @property
    def names(self) -> list[str]:
        """Any other is refused, or a page elsewhere could point its own name at this machine and read the answers."""
        if not (self.is_loopback or self.public_url):
            return ["*"]
        names = ["localhost", "127.0.0.1", "::1", self.host, urlsplit(self.public_url or "").hostname]
        return [_bracketed(name) for name in names if name]

    @property
    def warning(self) -> str | None:
        exposed = not (self.is_loopback or self.has_tls)
        return "passwords and papers will cross the network in the clear; see --public-url" if exposed else None

    def listening(self) -> socket.socket:
        family = socket.AF_INET6 if ":" in self.host else socket.AF_INET
        try:
            return socket.create_server((self.host, self.port), family=family)
        except (OSError, TypeError) as error:
            raise UsageError(f"--host, --port: cannot listen on {self.host}:{self.port}: {error}") from error

    def url(self, listener: socket.socket) -> str:
        return self.public_url or f"http://{_bracketed(self.host)}:{listener.getsockname()[1]}/"


def _is_origin(url: str) -> bool:
    try:
        parts = urlsplit(url)
    except ValueError:
        return False
    return parts.scheme in ("http", "https") and "*" not in (parts.hostname or "*") and parts.path in ("", "/")


def _bracketed(host: str) -> str:
    return f"[{host}]" if ":" in host else host
