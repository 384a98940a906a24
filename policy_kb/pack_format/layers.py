"""Finds the files of a pack, and those of the packs that it extends."""

from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path

from policy_kb.errors import UsageError
from policy_kb.yaml_file import YamlFile, read_bytes

BUNDLED = Path(str(files("policy_kb.packs")))
EXTENDS = ("pack", "extends")
# A stored overlay has its base beside it, in files whose names start with this. No upgrade then changes it.
_BASE = "base~"


@dataclass(frozen=True)
class Layer:
    """One pack's own files, without its base's."""

    path: Path
    tops: dict[Path, bytes]
    matters: dict[Path, bytes]


def layers_of(name_or_path: str | Path) -> list[Layer]:
    """The pack last, after all that it extends."""
    path = _find(str(name_or_path), Path())
    if path is None:
        raise UsageError(f"no pack '{name_or_path}': give a pack's folder, or one of: {_bundled()}")
    layers, prefix = [_read(path, "")], ""
    while (extends := _extends(layers[0])) is not None:
        file, name = extends
        if path.is_dir() and any(path.glob(f"{prefix}{_BASE}*.yaml")):
            prefix += _BASE
        else:
            path, prefix = _find(name, file.path.parent), ""
            if path is None:
                raise file.error(EXTENDS, f"no pack '{name}': give a path from this folder, or one of: {_bundled()}")
            if any(path.samefile(layer.path) for layer in layers):
                raise file.error(EXTENDS, f"'{name}' leads back to this pack")
        layers.insert(0, _read(path, prefix))
    return layers


def stored_form(layers: list[Layer]) -> dict[str, bytes]:
    """The files by their paths in one folder, from which `layers_of` reads the same layers again."""
    return {
        folder + _BASE * depth + _own_name(path): content
        for depth, layer in enumerate(reversed(layers))
        for folder, contents in (("matters/", layer.matters), ("", layer.tops))
        for path, content in contents.items()
    }


def _find(name: str, start: Path) -> Path | None:
    """A folder that only shares a bundled pack's name does not hide that pack."""
    path = start / name
    if (path / "matters").is_dir() or any(b"extends" in read_bytes(file) for file in path.glob("*.yaml")):
        return path
    if (BUNDLED / name / "matters").is_dir():
        return BUNDLED / name
    return path if path.is_file() or any(path.glob("*.y*ml")) else None


def _read(path: Path, prefix: str) -> Layer:
    def contents(pattern: str) -> dict[Path, bytes]:
        return {file: read_bytes(file) for file in sorted(path.glob(pattern)) if file.name == prefix + _own_name(file)}

    if path.is_dir():
        if misnamed := sorted([*path.glob("*.yml"), *path.glob("matters/*.yml")]):
            raise UsageError(f"{misnamed[0]}: it would not be read; end its name in .yaml")
        return Layer(path, contents("*.yaml"), contents("matters/*.yaml"))
    if path.suffix != ".yaml":
        raise UsageError(f"{path}: give a pack's folder, or an overlay whose name ends in .yaml")
    if any(path.parent.glob("matters/*.yaml")):
        raise UsageError(f"{path}: the matters beside it would not be read; give the folder, {path.parent}")
    return Layer(path, {path: read_bytes(path)}, {})


def _extends(layer: Layer) -> tuple[YamlFile, str] | None:
    # Only a file that has the word is parsed, so an ordinary pack pays nothing.
    for file in (YamlFile.of(path, content) for path, content in layer.tops.items() if b"extends" in content):
        match file.data:
            case {"pack": {"extends": str(name)}} if name:
                return file, name
            case {"pack": {"extends": _}}:
                raise file.error(EXTENDS, f"expected the name of one pack, such as: {_bundled()}")
    return None


def _own_name(path: Path) -> str:
    return path.name.rpartition(_BASE)[2]


def _bundled() -> str:
    return ", ".join(path.parent.name for path in sorted(BUNDLED.glob("*/matters")))
