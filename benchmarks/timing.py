import os
import subprocess
import sys
import time
from typing import NamedTuple

PRODUCT = (sys.executable, "-m", "review")


class Cost(NamedTuple):
    seconds: float
    megabytes: float  # the peak of the command or of any one process that it waited for


def cost(*command: object) -> Cost:
    started = time.perf_counter()
    process = subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"failed: {command}")
    return Cost(time.perf_counter() - started, usage.ru_maxrss / 1024)
