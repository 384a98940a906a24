"""Renders reports from the store whenever they are wanted."""

from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache

from agents.protocol.wording import Wording
from agents.report_composer.crops import PagePictures
from agents.report_composer.render import Style, compose
from agents.report_composer.templates import Templates
from policy_kb.text import Language
from review.execution.executor import store_of
from review.execution.process_pool import ProcessPool
from review.publishing import output_files
from review.settings import Settings
from review.store.case_history import CaseHistory, load_case
from review.store.code_hash import release_hash
from review.store.database import Store, sha256
from review.store.inputs import Inputs
from review.store.parse_cache import readings_of


@dataclass(frozen=True)
class ReportPublisher:
    """Pages are drawn in a worker process, since PDFium is not thread-safe and may crash."""

    settings: Settings
    store: Store
    pool: ProcessPool

    def publish(self, name: str) -> CaseHistory:
        """Brings the submission's folder up to its latest revision, unless it is there already."""
        with self.store.locked(name):
            case = load_case(self.store, name)
            assert case
            folder, edition = self.settings.out / name, f"{case.latest.review} {case.version} {self._style_key}"
            if not output_files.is_published(folder, edition):
                drawn = self.pool.call(render_reports, self.settings, case) if self.settings.formats else {}
                output_files.publish(folder, drawn, self.store.get(case.latest.review), edition)
        return case

    def one_report(self, case: CaseHistory, name: str) -> bytes | None:
        """Masked, whatever the settings. None if the case has no such report."""
        if name not in ("report.pdf", "report.md", "notice.pdf", "notice.md"):
            return None
        settings = replace(self.settings, formats=("pdf" if name.endswith("pdf") else "md",), show_ids=False)
        return self.pool.call(render_reports, settings, case).get(name)

    @cached_property
    def _style_key(self) -> str:
        folders = style_of(self.settings, self.settings.language).templates.folders
        templates = b"".join(p.read_bytes() for folder in folders for p in sorted(folder.iterdir()) if p.is_file())
        return f"{self.settings.formats} {self.settings.show_ids} {sha256(templates)} {release_hash()}"


@cache
def style_of(settings: Settings, language: Language) -> Style:
    templates, wording = Templates(settings.templates), Wording.load(language, settings.templates)
    return Style(templates, wording, settings.formats, settings.show_ids)


def render_reports(settings: Settings, case: CaseHistory) -> dict[str, bytes]:
    """The latest revision's reports, by path. It runs in a subprocess."""
    store = store_of(settings.store_url)
    inputs, review = case.latest.read_inputs(store), case.latest.read_review(store)
    blocks = [block for reading in readings_of(store, inputs) for block in reading.blocks]
    return compose(review, case.endorsements, blocks, pages_of(store, inputs), style_of(settings, review.language))


def pages_of(store: Store, inputs: Inputs) -> PagePictures:
    """A file that broke its reader is not drawn again for a picture."""
    from agents.document_parser.reader import page_picture

    readings, hashes = readings_of(store, inputs), {file.name: file.sha256 for file in inputs.files}
    legible = {block.at.file for reading in readings for block in reading.blocks if block.glyphs}
    legible |= {problem.at.file for reading in readings for problem in reading.problems if problem.kind == "illegible"}
    content = lru_cache(maxsize=1)(store.get)
    return lambda at: page_picture(content(hashes[at.file]), at) if at.file in legible else None
