"""The files that a reviewer opens."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from agents.protocol.blocks import Block
from agents.protocol.passage import Spot
from agents.protocol.review_json import FileEvidence, Review
from agents.protocol.wording import Wording
from agents.report_composer.crops import PagePictures, crops
from agents.report_composer.masking import masked
from agents.report_composer.templates import Templates
from agents.report_composer.view_model import Endorsements, picture_path, view

Format = Literal["md", "pdf"]
MAX_CROPS = 200


@dataclass(frozen=True)
class Style:
    templates: Templates
    wording: Wording
    formats: tuple[Format, ...]
    show_ids: bool

    def mask(self, text: str) -> str:
        return text if self.show_ids else masked(text)


def compose(
    review: Review, endorsed: Endorsements, blocks: Sequence[Block], pages: PagePictures, style: Style
) -> dict[str, bytes]:
    """The report files, by their paths in the submission's output folder."""
    if not style.formats:
        return {}
    turns = {(block.at.file, block.at.page, block.at.picture): block.turn for block in blocks if block.turn}
    spots = {
        key: Spot(item.locator, item.text, turns.get((item.file, item.page, item.picture), 0))
        for key, item in review.evidence.items()
        if isinstance(item, FileEvidence)
    }
    jpegs = crops(dict(list(spots.items())[:MAX_CROPS]), pages, () if style.show_ids else blocks)
    pictures = {picture_path(key): jpeg for key, jpeg in jpegs.items()}
    data = view(review, endorsed, jpegs, style.wording, style.mask)
    documents = ["report", *(["notice"] if data["notice"] else [])]
    files: dict[str, bytes] = {}
    if "md" in style.formats:
        files |= pictures | {f"{name}.md": style.templates.markdown(name, data) for name in documents}
    if "pdf" in style.formats:
        files |= {f"{name}.pdf": style.templates.typeset(name, data, pictures) for name in documents}
    return files
