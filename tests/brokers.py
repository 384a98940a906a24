"""Real brokers with every listener on loopback. A test skips where its broker is not installed."""

import os
import shutil
import signal
import subprocess
import tempfile
import time
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import pytest

from review.workers.broker import Broker, Unreachable
from tests.servers import free_port

PASSWORD = "not-a-real-secret"


def until(condition, seconds=120):
    """What the condition gives, once that is true."""
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, f"still not so after {seconds} s"
        time.sleep(0.05)
    return found


def spawn(command, **options):
    return subprocess.Popen(list(map(str, command)), start_new_session=True, **options)


def kill(process):
    """With all that it started, as a power cut would."""
    with suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL)
    process.wait()


class Server:
    def __init__(self, url, command, folder, env=None):
        self.url, self.command, self.folder, self.env = url, command, folder, env
        self.process = None

    def start(self):
        with Path(self.folder, "output").open("a") as output:
            self.process = spawn(self.command, cwd=self.folder, env=self.env, stdout=output, stderr=output)
        until(self._answers)

    def kill(self):
        kill(self.process)

    def _answers(self):
        assert self.process.poll() is None, Path(self.folder, "output").read_text()
        broker = Broker(self.url)
        try:
            return broker.connect()
        except Unreachable:
            time.sleep(0.2)
        finally:
            broker.close()


@contextmanager
def broker_server(kind):
    pytest.importorskip("celery")
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        server = _redis(folder) if kind == "redis" else _rabbitmq(Path(folder), stack)
        stack.callback(server.kill)
        server.start()
        yield server


def _redis(folder):
    """It keeps nothing on disk, so a restart loses every message."""
    if not (program := shutil.which("redis-server")):
        pytest.skip("Redis is not installed")
    port = free_port()
    command = program, "--bind", "127.0.0.1", "--port", port, "--save", "", "--requirepass", PASSWORD
    return Server(f"redis://:{PASSWORD}@127.0.0.1:{port}/0", command, folder)


def _rabbitmq(folder, stack):
    # Debian's wrapper on the PATH would switch to the system's own node and folders.
    program = shutil.which("rabbitmq-server", path=f"/usr/lib/rabbitmq/bin{os.pathsep}{os.environ['PATH']}")
    if not (program and shutil.which("epmd")):
        pytest.skip("RabbitMQ is not installed")
    port, names = free_port(), free_port()
    stack.callback(kill, spawn(["epmd", "-address", "127.0.0.1", "-port", names], cwd=folder))
    (folder / "plugins").write_text("[].")
    (folder / "rabbitmq.conf").write_text(
        f"listeners.tcp.default = 127.0.0.1:{port}\ndefault_user = test\ndefault_pass = {PASSWORD}\n"
    )
    env = {
        "PATH": os.environ["PATH"],
        "LANG": "C.UTF-8",
        "HOME": folder,
        "ERL_EPMD_PORT": names,
        "ERL_EPMD_ADDRESS": "127.0.0.1",
        "ERL_AFLAGS": "-start_epmd false -kernel inet_dist_use_interface {127,0,0,1}",
        "RABBITMQ_SERVER_ADDITIONAL_ERL_ARGS": "+sbwt none +sbwtdcpu none +sbwtdio none",  # no spinning when idle
        "RABBITMQ_NODENAME": "test@localhost",
        "RABBITMQ_DIST_PORT": free_port(),
        "RABBITMQ_CONF_ENV_FILE": folder / "none",
        "RABBITMQ_CONFIG_FILE": folder / "rabbitmq.conf",
        "RABBITMQ_ENABLED_PLUGINS_FILE": folder / "plugins",
        "RABBITMQ_MNESIA_BASE": folder / "data",
        "RABBITMQ_LOG_BASE": folder / "log",
    }
    url = f"amqp://test:{PASSWORD}@127.0.0.1:{port}//"
    return Server(url, [program], folder, {name: str(value) for name, value in env.items()})
