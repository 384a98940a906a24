"""What `weights` finds, as one HTML file that needs no server. It shares the workbench's templates and look."""

from pathlib import Path
from string import ascii_uppercase

import jinja2
from markupsafe import Markup

from agents.report_composer.masking import masked
from policy_kb.text import Language
from review.web import charts
from review.web.i18n import words

HERE = Path(__file__).parent


def export_html(kind: str, language: Language, found: object) -> bytes:
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(HERE / "templates"),
        autoescape=True,
        finalize=lambda value: value if isinstance(value, Markup) else masked(str(value)),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    style = Markup("".join((HERE / "static" / name).read_text("utf-8") for name in ("base.css", "tuning.css")))
    given = {"t": words(language), "charts": charts, "letters": ascii_uppercase, "linked": False, "titles": {}}
    return templates.get_template("weights_export.html").render(kind=kind, found=found, style=style, **given).encode()
