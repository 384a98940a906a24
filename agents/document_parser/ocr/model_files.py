"""Which OCR engine reads, and with which model files."""

import hashlib
import importlib.util
from dataclasses import dataclass
from functools import cached_property
from importlib.resources import files
from pathlib import Path
from typing import Literal, get_args

from policy_kb.errors import UsageError

EngineName = Literal["rapidocr", "openvino", "paddleocr"]
MODEL, CONFIG = "inference.onnx", "inference.yml"


@dataclass(frozen=True)
class Ocr:
    engine: EngineName
    detector: Path
    recogniser: Path

    @classmethod
    def chosen(cls, engine: str = "rapidocr", folder: Path | None = None) -> "Ocr":
        names: tuple[EngineName, ...] = get_args(EngineName)
        name = next((name for name in names if name == engine.lower()), None)
        if name is None:
            raise UsageError(f"--ocr: no engine '{engine}'; there are {', '.join(names)}")
        if importlib.util.find_spec(name) is None:
            raise UsageError(f"--ocr {name}: not installed; install policy-review with the extra '{name}'")
        if name == "paddleocr" and folder is None:
            # Left to itself it would fetch models from four hosts.
            raise UsageError("--ocr paddleocr needs --ocr-models DIR; 'policy-review models pull --to DIR' fills one")
        folder = folder or Path(str(files("rapidocr"))) / "models"
        chosen = cls(name, _model(folder, "det"), _model(folder, "rec"))
        if name == "paddleocr" and not all(m.with_name(CONFIG).is_file() for m in (chosen.detector, chosen.recogniser)):
            raise UsageError(f"--ocr-models: paddleocr needs a folder for each model, with {MODEL} and {CONFIG}")
        return chosen

    @cached_property
    def hashes(self) -> dict[str, str]:
        models = {"detector": self.detector, "recogniser": self.recogniser}
        return {role: hashlib.sha256(path.read_bytes()).hexdigest() for role, path in models.items()}


def _model(folder: Path, role: str) -> Path:
    """Either PaddlePaddle's own layout, …_det…/inference.onnx, or single files such as …_det_….onnx."""
    if not folder.is_dir():
        raise UsageError(f"--ocr-models: no such folder: {folder}")
    found = sorted([*folder.glob(f"*{role}*/{MODEL}"), *folder.glob(f"*{role}*.onnx")])
    if len(found) != 1:
        raise UsageError(
            f"--ocr-models: {folder} must hold one ONNX model with '{role}' in its name, and holds {len(found)}"
        )
    return found[0]
