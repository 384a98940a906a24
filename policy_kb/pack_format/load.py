"""Reads a pack's folder, and refuses it with file and line if any name in it leads nowhere."""

import hashlib
import inspect
from collections.abc import Collection, Iterable, Iterator
from importlib.resources import files
from pathlib import Path
from typing import Any, get_args

import networkx as nx

from policy_kb.errors import UsageError
from policy_kb.law.clauses import place_name
from policy_kb.pack_format.infer_queries import inferred
from policy_kb.pack_format.model import GIVEN, GIVEN_FIELDS, Matter, Origin, Pack, PackFile, Policy, expressions
from policy_kb.rules.functions import CALENDAR_PARTS, FUNCTIONS
from policy_kb.rules.schema import Question, Rule
from policy_kb.rules.syntax import Expression
from policy_kb.rules.unknown import GapKind
from policy_kb.yaml_file import YamlFile, did_you_mean

BUNDLED = Path(str(files("policy_kb.packs")))
EVERY_PACK = Path(str(files("policy_kb"))) / "every_pack.yaml"
_SECTIONS = ("terms", "fields", "papers", "signs", "queries", "laws", "clauses", "parameters", "concepts", "shared")


def load_pack(name_or_folder: str | Path, region: str | None = None) -> Pack:
    folder = _folder(str(name_or_folder))
    if strays := sorted([*folder.glob("*.yml"), *folder.glob("matters/*.yml")]):
        raise UsageError(f"{strays[0]}: it would not be read; end its name in .yaml")
    tops = [YamlFile.read(path) for path in sorted(folder.glob("*.yaml"))]
    matter_files = [YamlFile.read(path) for path in sorted(folder.glob("matters/*.yaml"))]
    parts = [(file, file.parse(PackFile)) for file in tops]
    about = next((part.pack for _, part in parts if part.pack), None)
    conventions = next((part.conventions for _, part in parts if part.conventions), None)
    if not (about and conventions and matter_files):
        raise UsageError(f"{folder}: a pack needs a 'pack' section, a 'conventions' section and matters/*.yaml")

    sections: dict[str, dict[str, Any]] = {section: {} for section in _SECTIONS}
    origins: dict[tuple[str, str], Origin] = {}
    for file, part in parts:
        for section, entries in sections.items():
            for name, entry in getattr(part, section).items():
                if name in entries:
                    raise file.error((section, name), f"also given in {origins[section, name][0].path.name}")
                entries[name], origins[section, name] = entry, (file, (section, name))

    shared = sections.pop("shared")
    for section in ("fields", "papers", "signs"):
        for name, entry in sections[section].items():
            try:
                sections[section][name] = entry.compiled(conventions.lexicon)
            except ValueError as error:
                raise origins[section, name][0].error((section, name), str(error)) from error
    digest = hashlib.sha256(b"".join(file.content for file in (*tops, *matter_files))).hexdigest()
    about = about.model_copy(update={"region": place_name(region or about.region)})
    pack = Pack(about, digest, conventions.compiled(), matters={}, origins=origins, **sections)
    stated_in = next(file for file, part in parts if part.conventions)
    _known([conventions.date_field], pack.fields, "field", (stated_in, ("conventions", "date_field")))
    _known(conventions.parties, pack.fields, "field", (stated_in, ("conventions", "parties")))
    _check_pack(pack, origins)
    built_in = YamlFile.read(EVERY_PACK)
    common = built_in.parse(Policy)
    for file in matter_files:
        own = file.parse(Matter)
        _known(own.uses, shared, "shared policy", (file, ("uses",)))
        if own.matter in pack.matters:
            raise file.error(("matter",), f"'{own.matter}' is given twice")
        policies: list[tuple[Policy, Origin]] = [(shared[name], origins["shared", name]) for name in own.uses]
        policies = [*((policy, (built_in, ())) for policy in _built_in(common, own)), *policies, (own, (file, ()))]
        matter = pack.matters[own.matter] = _merged(own, [policy for policy, _ in policies])
        pack.origins["matters", own.matter] = file, ()
        _check_matter(matter, pack, file)
        for policy, origin in policies:
            _check_policy(policy, matter, pack, origin)
            for n, rule in enumerate(policy.checks):
                pack.origins[own.matter, rule.check] = origin[0], (*origin[1], "checks", n)
            for n, gate in enumerate(policy.gates):
                pack.origins[own.matter, f"gates.{gate.gate}"] = origin[0], (*origin[1], "gates", n)
            for name in policy.facts:
                pack.origins[own.matter, f"facts.{name}"] = origin[0], (*origin[1], "facts", name)
        for rule in matter.checks:
            _check_refusal(rule, matter, pack)
    if sum(matter.form is None for matter in pack.matters.values()) != 1:
        raise UsageError(f"{folder}: exactly one matter must have 'form: null', for submissions that fit no other")
    written = [expression for matter in pack.matters.values() for _, expression, _ in expressions(matter)]
    pack.queries.update(inferred(pack.queries, written))
    return pack


def pack_files(name_or_folder: str | Path) -> dict[str, bytes]:
    """All that `load_pack` reads, by path within the pack."""
    folder = _folder(str(name_or_folder))
    paths = sorted([*folder.glob("*.yaml"), *folder.glob("matters/*.yaml")])
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def _folder(name: str) -> Path:
    for folder in (Path(name), BUNDLED / name):
        if (folder / "matters").is_dir():
            return folder
    bundled = ", ".join(path.parent.name for path in sorted(BUNDLED.glob("*/matters")))
    raise UsageError(f"no pack '{name}': give a pack's folder, or one of: {bundled}")


def _built_in(policy: Policy, matter: Matter) -> Iterator[Policy]:
    """It rests on the clause under which the matter asks for papers."""
    for paper in matter.required[:1]:
        checks = tuple(rule.model_copy(update={"clauses": (paper.clause,)}) for rule in policy.checks)
        yield policy.model_copy(update={"checks": checks})


def _merged(own: Matter, policies: list[Policy]) -> Matter:
    return own.model_copy(
        update={
            "facts": {name: fact for policy in policies for name, fact in policy.facts.items()},
            "define": {name: definition for policy in policies for name, definition in policy.define.items()},
            "gates": tuple({gate.gate: gate for policy in policies for gate in policy.gates}.values()),
            "checks": tuple({rule.check: rule for policy in policies for rule in policy.checks}.values()),
            "judgements": tuple({each.check: each for policy in policies for each in policy.judgements}.values()),
        }
    )


def _known(names: Iterable[str | None], among: Collection[str], what: str, origin: Origin) -> None:
    for name in names:
        if name is not None and name not in among:
            raise origin[0].error(origin[1], f"no {what} '{name}'{did_you_mean(name, list(among))}")


def _check_pack(pack: Pack, origins: dict[tuple[str, str], Origin]) -> None:
    for name, clause in pack.clauses.items():
        _known([clause.law], pack.laws, "law", origins["clauses", name])
        _known([other for _, other in clause.links()], pack.clauses, "clause", origins["clauses", name])
    for name, concept in pack.concepts.items():
        _known(concept.related, pack.concepts, "concept", origins["concepts", name])
        _known(concept.clauses, pack.clauses, "clause", origins["concepts", name])
    for name, parameter in pack.parameters.items():
        _known(parameter.clauses(), pack.clauses, "clause", origins["parameters", name])
    for name, query in pack.queries.items():
        _known(query.keys, pack.fields, "field", origins["queries", name])
    for name, spec in pack.fields.items():
        _known(spec.parts, pack.fields, "field", origins["fields", name])
    for name, kind in pack.papers.items():
        _known([kind.if_someone_elses], pack.papers, "kind of paper", origins["papers", name])
        _known(
            [name for example in kind.examples for name in example.gives], pack.fields, "field", origins["papers", name]
        )
        _known(
            [*kind.stated(), *kind.columns, *kind.more_columns, kind.dated_by],
            pack.fields,
            "field",
            origins["papers", name],
        )
        if kind.in_order_when:
            fields = {*GIVEN_FIELDS, *CALENDAR_PARTS, *kind.stated()}
            _check_expression(kind.in_order_when, {"paper", "as_of"}, fields, pack, origins["papers", name])


def _check_matter(matter: Matter, pack: Pack, file: YamlFile) -> None:
    _known([matter.form], pack.papers, "kind of paper", (file, ("form",)))
    _known(matter.welcome, pack.papers, "kind of paper", (file, ("welcome",)))
    for name, value in matter.concerns.items():
        _known([name], pack.fields, "field", (file, ("concerns",)))
        _known(
            [value], [str(meaning.value) for meaning in pack.fields[name].meanings], "meaning", (file, ("concerns",))
        )
    for n, paper in enumerate(matter.required):
        _known([paper.kind], pack.papers, "kind of paper", (file, ("required", n, "kind")))
        _known([paper.clause], pack.clauses, "clause", (file, ("required", n, "clause")))
    _known(matter.headline, [*matter.facts, *matter.define], "fact", (file, ("headline",)))
    _known(matter.claimant, matter.facts, "fact", (file, ("claimant",)))
    titled = [name for name, definition in matter.define.items() if definition.title and not definition.columns]
    _known(matter.once_per or (), [*matter.facts, *titled], "fact", (file, ("once_per",)))
    for name, query in pack.queries_of(matter).items():
        _known(query.keys, matter.facts, f"fact, which the query '{name}' needs, called", (file, ("facts",)))
    uses: nx.DiGraph[str] = nx.DiGraph()
    for place, expression, local in expressions(matter):
        if place[0] == "define" and place[2] not in ("displaces", "working"):
            uses.add_edges_from((str(place[1]), name) for name in expression.names() - local)
    for cycle in nx.simple_cycles(uses):
        raise file.error(("define", cycle[0]), f"defined in a circle: {' → '.join([*cycle, cycle[0]])}")


def _check_policy(policy: Policy, matter: Matter, pack: Pack, origin: Origin) -> None:
    file, root = origin
    tables = [name for name, kind in pack.papers.items() if kind.columns]
    constants = [name for name, parameter in pack.parameters.items() if parameter.value is not None]
    names = {*GIVEN, *tables, *constants, *pack.queries, *matter.facts, *matter.define}
    fields = {*GIVEN_FIELDS, *CALENDAR_PARTS, *pack.fields, *pack.signs}
    fields.update(column for query in pack.queries.values() for column in query.columns)
    fields.update(name for d in matter.define.values() if d.for_each for name in (d.for_each.name, *d.columns))
    for place, expression, local in expressions(policy):
        _check_expression(expression, names | local, fields, pack, (file, (*root, *place)))
    for name, fact in policy.facts.items():
        here = (file, (*root, "facts", name))
        _known([name], pack.fields, "field", here)
        _known([claim.query for claim in fact.registry], pack.queries, "query", here)
        _known(fact.papers or (), ["form", *pack.papers], "kind of paper", here)
        if fact.prevails:
            _known([fact.prevails.paper], ["form", *pack.papers], "kind of paper", here)
            _known([fact.prevails.clause], pack.clauses, "clause", here)
    for n, gate in enumerate(policy.gates):
        here = (file, (*root, "gates", n))
        _known(gate.papers or (), ["form", *pack.papers], "kind of paper", here)
        for case in gate.cases:
            _check_names([*case.given], {*names, "paper"}, pack, here)
    for name, definition in policy.define.items():
        if name in {*GIVEN, *tables, *pack.parameters, *pack.queries, *matter.facts}:
            raise file.error((*root, "define", name), "a fact, parameter or other input has this name; choose another")
        cited = [definition.clause, definition.displaces.clause if definition.displaces else None]
        _known(cited, pack.clauses, "clause", (file, (*root, "define", name)))
    for n, rule in enumerate(policy.checks):
        _known(rule.clauses, pack.clauses, "clause", (file, (*root, "checks", n, "clauses")))
        _known(rule.grants, matter.define, "definition", (file, (*root, "checks", n, "grants")))
        subjects = {*get_args(GapKind), *names, *fields, *pack.papers, *pack.parameters}
        _known(rule.accounts_for, subjects, "name or kind of gap", (file, (*root, "checks", n, "accounts_for")))
        if any(earlier.check == rule.check for earlier in policy.checks[:n]):
            raise file.error((*root, "checks", n), f"'{rule.check}' is given twice")
        if rule.judgement:
            _check_question(rule.judgement, matter, pack, (file, (*root, "checks", n, "judgement")))
        for k, case in enumerate(rule.cases):
            here = (file, (*root, "checks", n, "cases", k))
            _check_names([*case.given, *case.values], names, pack, here)
            _known(_keys_within(list(case.given.values())), {*fields, "written"}, "field", here)
    for n, judgement in enumerate(policy.judgements):
        here = (file, (*root, "judgements", n))
        _known(judgement.clauses, pack.clauses, "clause", here)
        _check_question(judgement, matter, pack, here)
        if judgement.check in [*(rule.check for rule in matter.checks), *(j.check for j in policy.judgements[:n])]:
            raise file.error(here[1], f"'{judgement.check}' is given twice")


def _check_question(question: Question, matter: Matter, pack: Pack, origin: Origin) -> None:
    _known(question.papers, pack.papers, "kind of paper", origin)
    _known(question.may_ask, [*pack.fields, *pack.queries_of(matter)], "field, or query of this matter, called", origin)


def _keys_within(given: object) -> Iterator[str]:
    if isinstance(given, dict):
        yield from map(str, given)
        given = list(given.values())
    for item in given if isinstance(given, list) else ():
        yield from _keys_within(item)


def _check_refusal(rule: Rule, matter: Matter, pack: Pack) -> None:
    """Nobody is refused on a rule, or by a figure, that was not read in an official text."""
    if rule.otherwise != "reject":
        return
    for clause in (rule.clauses[0], *_clauses_behind(rule, matter, pack)):
        if not pack.clauses[clause].verified:
            file, place = pack.origins[matter.matter, rule.check]
            problem = f"'{rule.check}' rests on the unverified clause '{clause}', so it cannot reject; write 'manual'"
            raise file.error((*place, "otherwise"), problem)


def _clauses_behind(rule: Rule, matter: Matter, pack: Pack) -> list[str]:
    """Of every definition and parameter that the check's answer can depend on."""
    loops = [condition.for_each.over for condition in rule.require if condition.for_each]
    unread = [rule.applies, *loops, *(e for condition in rule.require for e in (condition.that, condition.where))]
    clauses: dict[str, list[str]] = {}
    while unread:
        expression = unread.pop()
        read = {*expression.names(), *(name for name, _ in expression.calls())} if expression else set()
        for name in sorted(read - clauses.keys()):
            if parameter := pack.parameters.get(name):
                clauses[name] = parameter.clauses()
            elif definition := matter.define.get(name):
                clauses[name] = [definition.clause] if definition.clause else []
                unread += [definition.value, *(column.value for column in definition.columns.values())]
                unread += [definition.for_each.over] if definition.for_each else []
    return [clause for cited in clauses.values() for clause in cited]


def _check_names(used: list[str], names: set[str], pack: Pack, origin: Origin) -> None:
    for name in (name for name in used if name not in names):
        if name in pack.parameters:
            raise origin[0].error(origin[1], f"'{name}' changes with time; write {name}(a date or a month)")
        if name in pack.fields:
            raise origin[0].error(origin[1], f"'{name}' is a field, and no fact of this matter; list it under 'facts'")
    _known(used, names, "name", origin)


def _check_expression(expression: Expression, names: set[str], fields: set[str], pack: Pack, origin: Origin) -> None:
    _check_names(sorted(expression.names()), names, pack, origin)
    _known(sorted(expression.attributes()), fields, "field", origin)
    dated = [name for name, parameter in pack.parameters.items() if parameter.value is None]
    for function, count in expression.calls():
        if function in pack.parameters and function not in (*FUNCTIONS, *dated):
            raise origin[0].error(origin[1], f"'{function}' has one value for all dates; write it without brackets")
        _known([function], [*FUNCTIONS, *dated], "function", origin)
        try:
            inspect.signature(FUNCTIONS.get(function, lambda when: None)).bind(*range(count))
        except TypeError as error:
            raise origin[0].error(origin[1], f"{function}(): {error}") from error
