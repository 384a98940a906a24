"""`--lang` on every command."""

import inspect
import os
import tomllib
from collections.abc import Callable, Sequence
from functools import wraps
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from review.cli import language, options

CONFIG = Path("policy-review.toml")
_Lang = Annotated[str | None, options.setting("lang", "zh|en", "The messages' language. Default: the system's.")]


class LanguageFirst(TyperGroup):
    """Settles the language before the arguments are parsed, since a mistake in them is a message too."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        config = Path(_value("--config", args) or os.environ.get("POLICY_REVIEW_CONFIG") or CONFIG)
        language.choose(_value("--lang", args), os.environ.get("POLICY_REVIEW_LANG"), _in_file(config))
        return super().parse_args(ctx, args)


def add_to_every_command(app: typer.Typer) -> None:
    for command in app.registered_commands:
        if command.callback and "lang" not in inspect.signature(command.callback).parameters:
            command.callback = _with_lang(command.callback)
    for group in app.registered_groups:
        if group.typer_instance:
            add_to_every_command(group.typer_instance)


def _with_lang(command: Callable[..., object]) -> Callable[..., object]:
    @wraps(command)
    def called(lang: str | None = None, **given: Any) -> object:
        if lang:
            options.language(lang)
        return command(**given)

    added = inspect.Parameter("lang", inspect.Parameter.KEYWORD_ONLY, default=None, annotation=_Lang)
    parameters = [*inspect.signature(command, eval_str=True).parameters.values(), added]
    called.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    called.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return called


def _value(flag: str, args: Sequence[str]) -> str | None:
    found = None
    for word, following in zip(args, [*args[1:], None], strict=False):
        if word == "--":
            break
        name, equals, value = word.partition("=")
        if name == flag:
            found = value if equals else following
    return found


def _in_file(config: Path) -> object:
    try:
        return tomllib.loads(config.read_text("utf-8-sig")).get("lang") if config.is_file() else None
    except (OSError, ValueError):
        return None  # reported when the settings are read
