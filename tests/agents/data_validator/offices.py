"""Packs and exports of offices whose registries are not as the bundled pack has them."""

import shutil
from pathlib import Path

import yaml

import samples.province
from policy_kb.pack_format.load import BUNDLED

EXAMPLE = Path(samples.province.__file__).parent / "pack"


def adapted(folder, **sections):
    """A copy of the bundled pack, with these sections merged into its registry.yaml."""
    shutil.copytree(BUNDLED / "social_insurance", folder)
    file = folder / "registry.yaml"
    file.write_text(yaml.safe_dump(_merged(yaml.safe_load(file.read_bytes()), sections), sort_keys=False))
    return folder


def example_tables():
    return yaml.safe_load((EXAMPLE / "pack.yaml").read_bytes())["tables"]


def _merged(base, own):
    if not (isinstance(base, dict) and isinstance(own, dict)):
        return own
    return base | {key: _merged(base.get(key), value) for key, value in own.items()}
