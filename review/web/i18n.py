"""The workbench's sentences, from the files in `wording/`."""

from functools import cache
from pathlib import Path

from agents.protocol.wording import Wording
from policy_kb.text import Language
from review.i18n import with_shipped_wording


@cache
def words(language: Language) -> Wording:
    return with_shipped_wording(sorted(Path(__file__).with_name("wording").glob("*.yaml")), language)
