"""Loads the workbench's or the chat's sentences, from files that hold sections of `key: [Chinese, English]`."""

from collections.abc import Iterable
from pathlib import Path

from pydantic import RootModel

from agents.protocol.wording import Wording
from policy_kb.text import Language
from policy_kb.yaml_file import YamlFile
from review.store.inputs import shipped_wording

LANGUAGES: tuple[Language, ...] = ("zh", "en")
_Sections = RootModel[dict[str, dict[str, tuple[str, str]]]]


def with_shipped_wording(paths: Iterable[Path], language: Language) -> Wording:
    """Adds them to the reports' wording, so that pages, chat and reports use the same terms."""
    own = {
        f"{name}.{key}": both[LANGUAGES.index(language)]
        for path in paths
        for name, section in YamlFile.read(path).parse(_Sections).root.items()
        for key, both in section.items()
    }
    return Wording(language, {**shipped_wording(language).sentences, **own})
