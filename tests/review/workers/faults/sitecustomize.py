"""Faults for the workers that a test starts, with this folder on their PYTHONPATH.

A task that loads something with `FAULT-name` in it, be that a file or a submission's name, suffers that fault for as
long as a file of that name is in the folder $FAULTS.
"""

import os
import signal
import time
from pathlib import Path

from review.store.database import Store

_get = Store.get


def _faulty(store, digest):
    content = _get(store, digest)

    def struck(name):
        return f"FAULT-{name}".encode() in content and Path(os.environ["FAULTS"], name).exists()

    while struck("hang"):
        time.sleep(0.05)
    if struck("kill"):
        os.killpg(0, signal.SIGKILL)
    if struck("crash"):
        os._exit(1)
    if struck("raise"):
        raise ValueError(content.decode())
    return content


Store.get = _faulty
