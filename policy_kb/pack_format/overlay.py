"""Lays an overlay's files over its base, and gives the result as files whose mistakes point into the overlay."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from pydantic import RootModel

from policy_kb.errors import UsageError
from policy_kb.law.clauses import place_name
from policy_kb.pack_format.layers import EXTENDS
from policy_kb.pack_format.merge import AFTER_UPGRADE, SWITCHED_OFF, Data, Merger, Spot
from policy_kb.pack_format.model import About, Change, Matter, Origin, Pack, PackFile, YamlPath
from policy_kb.yaml_file import Place, YamlFile, did_you_mean


class _Mapping(RootModel[dict[Any, Any] | None]):
    pass


@dataclass(frozen=True)
class MergedFile(YamlFile):
    """A part of the merged pack. Its `path` and `content` are those of the overlay's file that has `extends`."""

    merger: Merger
    root: YamlPath

    def locate(self, place: Place) -> tuple[Path, int]:
        file, written = self._given(place) or self._nearest(place)
        return file.locate(written)

    def line(self, place: Place) -> int:
        return self.locate(place)[1]

    def error(self, place: Place, problem: str) -> UsageError:
        if given := self._given(place):
            return given[0].error(given[1], problem)
        file, written = self._nearest(place)
        if (whole := (*self.root, *place)) in self.merger.touched:
            return file.error(written, problem)
        return file.error(written, f"with this overlay, {'.'.join(map(str, whole))}: {problem}")

    def _given(self, place: Place) -> Origin | None:
        whole = (*self.root, *place)
        for n in range(len(whole), 0, -1):
            if origin := self.merger.given.get(whole[:n]):
                return origin[0], (*origin[1], *whole[n:])
        return None

    def _nearest(self, place: Place) -> Origin:
        """Where the overlay changes something around the place, or else where it names its base."""
        whole = (*self.root, *place)
        around = (self.merger.touched.get(whole[:n]) for n in range(len(whole), 1, -1))
        return next(filter(None, around), (YamlFile(self.path, self.content, None), EXTENDS))


@dataclass(frozen=True)
class Written:
    """A whole pack's YAML, not yet checked."""

    tops: list[YamlFile]
    matters: list[YamlFile]
    changes: tuple[Change, ...] = ()


def lay_over(base: Written, about_base: About, overlay: Written, defaults: Data, every_pack: Data) -> Written:
    """The base must be one that loads."""
    main = next(file for file in overlay.tops if "pack" in (file.parse(_Mapping).root or {}))
    about = main.parse(About, ("pack",))
    merger = Merger(about_base.name, place_name(about.region) or about_base.region)
    sections: Data = {}
    for data in (defaults, *(file.data for file in base.tops)):
        sections |= {section: sections.get(section, {}) | entries for section, entries in data.items() if entries}
    sections["pack"] = about.model_dump() | {"region": merger.region}
    if merger.region != about_base.region:
        place = ("pack", "region")
        merger.changes.append(Change(place, about_base.region or None, merger.region, (main, place)))

    for section, entries, at in _sections(overlay.tops, main):
        spec = PackFile.model_fields.get(section)
        sections[section] = merger.merge(sections.get(section), entries, spec.annotation if spec else Any, at)
    top = MergedFile(main.path, main.content, sections, merger, ())
    top.parse(PackFile)  # the matters below read the shared policy

    matters = {file.data["matter"]: file.data for file in base.matters}
    for name, own, at in _matters(overlay):
        known, start = matters.get(name), len(merger.changes)
        if known is None:
            merger.require_whole(own | {"matter": name}, Matter, list(matters), at)
        inherited = _inherited(known or {}, own, sections.get("shared", {}), every_pack)
        matters[name] = merger.merge(known or {"matter": name}, own, Matter, at, inherited)
        if known is None:
            off = [change for change in merger.changes[start:] if change.names[-1] == SWITCHED_OFF]
            merger.changes[start:] = [Change(at.names, None, own, (at.file, at.written)), *off]
    files: list[YamlFile] = [replace(top, data=data, root=("matters", name)) for name, data in matters.items()]
    return Written([top], files, tuple(merger.changes))


def check_additions(pack: Pack, base: Pack) -> None:
    """Some entries look the same whether they are new or change one that is gone. A new one is used somewhere."""
    _check_codes(pack, base)
    used = {("shared", name) for matter in pack.matters.values() for name in matter.uses}
    for matter in pack.matters.values():
        shown = [name for name, definition in matter.define.items() if definition.title]
        granted = [name for rule in matter.checks for name in rule.grants]
        used |= {("define", name) for name in (*matter.reads, *matter.headline, *shown, *granted)}
    for change in pack.changes:
        added = change.names[-2:]
        if change.before is None and added[0] in ("shared", "define") and added not in used:
            file, place = change.origin
            problem = f"{base.about.name} has no '{added[1]}' here, and nothing uses it"
            raise file.error(place, f"{problem}; {AFTER_UPGRADE}")


def _check_codes(pack: Pack, base: Pack) -> None:
    """Rows coded as a value that no rule knows would silently be left out."""
    for name, query in base.queries.items():
        for column, known in query.codes.items():
            for value in pack.queries[name].codes.get(column, ()) if name in pack.queries else ():
                if value not in known and value not in pack.terms:
                    origins = (change.origin for change in pack.changes if change.names[-2:] == (column, value))
                    file, place = next(origins, pack.origins["queries", name])
                    problem = f"{base.about.name} has no '{value}' for '{column}'{did_you_mean(value, list(known))}"
                    raise file.error(place, f"{problem}; use one of {', '.join(known)}, or add it to 'terms'")


def _sections(tops: list[YamlFile], main: YamlFile) -> Iterator[tuple[str, Any, Spot]]:
    seen: dict[tuple[str, object], YamlFile] = {}
    for file in tops:
        for section, entries in (file.parse(_Mapping).root or {}).items():
            if section == "pack" and file is not main:
                raise file.error((section,), f"also given in {main.path.name}")
            if section in ("pack", "matters") or entries is None:
                continue
            for name in entries if isinstance(entries, dict) else ():
                if (first := seen.setdefault((section, name), file)) is not file:
                    raise file.error((section, name), f"also given in {first.path.name}")
            yield section, entries, Spot((), (), file, ()).key(section)


def _matters(overlay: Written) -> Iterator[tuple[str, Data, Spot]]:
    """Each matter of a `matters` section, which is a mapping or a list, and of the folder."""
    places: list[Origin] = []
    for file in overlay.tops:
        if not (listed := (file.data or {}).get("matters")):
            continue
        keys = range(len(listed)) if isinstance(listed, list) else file.parse(_Mapping, ("matters",)).root or ()
        places += [(file, ("matters", key)) for key in keys]
    seen: set[str] = set()
    for file, place in (*places, *((file, ()) for file in overlay.matters)):
        own = file.parse(_Mapping, place).root or {}
        named = place[-1] if place else own.get("matter", file.path.stem)
        name = own.get("matter") if isinstance(named, int) else named
        if not isinstance(name, str) or own.get("matter", name) != name:
            raise file.error((*place, "matter"), "expected the matter's name")
        if name in seen:
            raise file.error(place, f"'{name}' is given twice")
        seen.add(name)
        yield name, own, Spot(("matters", name), ("matters", name), file, place)


def _inherited(base: Data, own: Data, shared: Data, every_pack: Data) -> Data:
    """All that the matter gets without stating it. Of two items with one name, the later counts."""
    added = own["uses"] if isinstance(own.get("uses"), list) else []
    policies = [shared.get(str(name), {}) for name in (*base.get("uses", ()), *added)]
    match base.get("required") or own.get("required"):
        case [{"clause": clause}, *_]:
            policies.insert(0, every_pack | {"checks": [rule | {"clauses": [clause]} for rule in every_pack["checks"]]})
    found: Data = {}
    for key, value in (item for policy in policies for item in policy.items()):
        found[key] = [*found.get(key, ()), *value] if isinstance(value, list) else found.get(key, {}) | value
    return found
