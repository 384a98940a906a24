"""Everything that reviews share: the pack, the weights, the registry and the reports' style."""

from dataclasses import dataclass
from datetime import date

from agents.data_validator.database import Database, Unavailable
from agents.data_validator.registry import Registry
from agents.data_validator.snapshot import taken_on
from agents.document_parser.vision.models import Ocr
from agents.orchestrator.weights import WeightFile, load_weights
from agents.report_composer.composing import Style
from agents.report_composer.templates import Templates
from agents.wording import Wording
from policy_kb.errors import UsageError
from policy_kb.library import Library
from policy_kb.loading import load_pack
from policy_kb.pack import Pack
from policy_kb.statutes.base import KnowledgeBase
from review.settings import Settings


@dataclass(frozen=True)
class Office:
    pack: Pack
    library: Library
    weights: WeightFile
    registry: Registry
    style: Style
    ocr: Ocr
    as_of: date

    @classmethod
    def open(cls, settings: Settings) -> "Office":
        pack, timeout = load_pack(settings.pack, settings.region), settings.registry_timeout
        registry = Registry(
            live=Database(settings.registry, "--registry", timeout) if settings.registry else None,
            snapshot=Database(settings.snapshot, "--snapshot", timeout) if settings.snapshot else None,
        )
        templates, wording = Templates(settings.templates), Wording.load(settings.language, settings.templates)
        style = Style(templates, wording, settings.formats, settings.show_ids)
        return cls(
            pack,
            Library(pack, KnowledgeBase(settings.kb) if settings.kb else None),
            load_weights(settings.weights, pack),
            registry,
            style,
            Ocr.chosen(settings.ocr, settings.ocr_models),
            settings.as_of,
        )

    def registry_warning(self) -> str | None:
        """Refuses what can only be a mistake in the call. A server that is down is a warning: the batch goes on."""
        live, snapshot = self.registry.live, self.registry.snapshot
        try:
            fallback = (
                f"using the snapshot of {taken_on(snapshot)}" if snapshot else "checks that need it will be unknown"
            )
        except Unavailable as error:
            raise UsageError(f"--snapshot: {error}") from error
        if live is None:
            return f"no --registry was given; {fallback}" if self.pack.queries else None
        if live.missing_file and not snapshot:
            raise UsageError(f"--registry: no such file: {live.missing_file}")
        try:
            missing = live.missing_tables(self.pack.needed_tables())
        except Unavailable as error:
            return f"the registry cannot be reached ({error}); {fallback}"
        return f"the registry has no table {', '.join(missing)}; {fallback}" if missing else None
