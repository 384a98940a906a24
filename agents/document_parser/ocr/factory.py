"""Starts the chosen engine, and only once something needs OCR."""

from functools import cache, cached_property

from agents.document_parser.geometry import Picture, Points
from agents.document_parser.ocr.engine import Engine, Letter
from agents.document_parser.ocr.model_files import Ocr
from agents.document_parser.ocr.paddle import PaddleEngine
from agents.document_parser.ocr.rapid import RapidEngine


class EngineFailed(Exception):
    """The engine cannot start. That is no fault of the file in hand, so no reader may report it as one."""


class LazyEngine:
    def __init__(self, ocr: Ocr) -> None:
        self.ocr = ocr

    @cached_property
    def started(self) -> Engine:
        try:
            return PaddleEngine(self.ocr) if self.ocr.engine == "paddleocr" else RapidEngine(self.ocr)
        except Exception as error:
            raise EngineFailed(f"{self.ocr.engine} cannot load its models: {error}") from error

    def detect(self, grey: Picture) -> list[Points]:
        return self.started.detect(grey)

    def recognise(self, strip: Picture) -> list[Letter]:
        return self.started.recognise(strip)


engine_of = cache(LazyEngine)  # one for each process
