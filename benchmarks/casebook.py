"""A cold, whole run of a casebook against stock OCR only reading its pages. Further arguments go to `run`."""

import sys
import tempfile
from pathlib import Path

from benchmarks.timing import PRODUCT, cost

casebook = Path(sys.argv[1]).resolve()
stock = cost(sys.executable, casebook / "stock_ocr.py", casebook / "inbox")
print(f"stock OCR  {stock.seconds:6.1f} s")
with tempfile.TemporaryDirectory() as out:
    command = (*PRODUCT, "run", casebook / "inbox", "--out", out, "--registry", f"sqlite:///{casebook}/registry.db")
    cold, again = (cost(*command, "--as-of", "2026-12-25", *sys.argv[2:]) for _ in range(2))
print(f"cold run   {cold.seconds:6.1f} s  {cold.seconds / stock.seconds:.2f} of stock")
print(f"run again  {again.seconds:6.1f} s  {again.seconds / cold.seconds:.2f} of cold")
