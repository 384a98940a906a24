"""The sentences of the watcher, exports and backups."""

from functools import cache
from pathlib import Path

from agents.protocol.wording import Wording
from policy_kb.text import Language
from review.i18n import with_shipped_wording


@cache
def wording(language: Language) -> Wording:
    return with_shipped_wording([Path(__file__).with_name("wording.yaml")], language)
