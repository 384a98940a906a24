"""Collects, from the source, the English template of every message that can reach the terminal.

`python -m tests.review.cli.messages` adds the missing ones to the catalogue, with empty Chinese, and drops the unused.
"""

import ast
import json
import re
from pathlib import Path

import yaml

from review.cli.language import CATALOGUE

ROOT = Path(__file__).parents[3]
# Calls whose arguments are printed. A new way of raising or printing a message is listed here.
CALLS = {
    *("UsageError", "BadParameter", "Damaged", "MarkedYAMLError", "Remark", "remark", "error", "Unavailable"),
    *("say", "table", "warn", "_warn", "complain", "translated"),
}
# In these, a ValueError is a mistake in a pack or a weight file.
VALIDATORS = ("policy_kb/pack_format/", "policy_kb/rules/", "policy_kb/matching/", "agents/orchestrator/weight_matrix")
# What these functions return or yield is printed by another module, as is a variable with such a name.
RETURNED = re.compile(r"did_you_mean|\w*warnings?|\w*_hint")
RETURNED_IN = {
    "agents/orchestrator/weight_matrix.py": "mismatches|unknown_key|_unweighable",
    "policy_kb/rules/hints.py": "advice",
    "policy_kb/pack_format/lint.py": r"_\w+",
    "policy_kb/pack_format/run_cases.py": "mistakes",
    "review/tuning/fit.py": "_too_few|_out_of_reach|_caveats",
    "review/workers/dispatcher.py": "_try_round",
}
WEIGHTS_CHECK = "review/tuning/wording.yaml"  # `weights check` prints its English


def templates() -> dict[str, str]:
    """Each template, with the first file that has it."""
    found = {}
    for path in sorted(
        path for package in ("agents", "policy_kb", "review") for path in (ROOT / package).rglob("*.py")
    ):
        name = path.relative_to(ROOT).as_posix()
        for template in in_source(path.read_text("utf-8"), name):
            found.setdefault(template, name)
    wording = yaml.load((ROOT / WEIGHTS_CHECK).read_text("utf-8"), yaml.CSafeLoader)
    for _, english in (*wording["mistake"].values(), *wording["doubt"].values()):
        if template := _template(re.sub(r"\{\w+\}", "{}", english), words=False):
            found.setdefault(template, WEIGHTS_CHECK)
    return found


def in_source(source: str, name: str = "") -> list[str]:
    calls = CALLS | ({"ValueError"} if name.startswith(VALIDATORS) else set())
    if not name.startswith("review/cli/"):
        calls -= {"say", "table"}  # other things have these names
    if not (name in RETURNED_IN or any(word in source for word in (*calls, "warning", "_hint"))):
        return []
    reader, found = _Reader(ast.parse(source)), []
    for node in reader.scopes:
        if isinstance(node, ast.Call) and (called := _name(node.func)) in calls:
            arguments = [*node.args, *(keyword.value for keyword in node.keywords)]
            chosen = {
                "table": node.args[:1],
                "error": node.args[-1:] if name.startswith("policy_kb/") else node.args[1:],
            }.get(called, arguments)
            found += (text for each in chosen for text in reader.texts(each, words=called in ("table", "translated")))
        elif isinstance(node, ast.FunctionDef) and (
            RETURNED.fullmatch(node.name) or re.fullmatch(RETURNED_IN.get(name, ""), node.name)
        ):
            found += reader.results(node)
        elif isinstance(node, ast.Assign) and RETURNED.fullmatch(_name(node.targets[0]) or "") and "/web/" not in name:
            found += reader.texts(node.value)
    return list(dict.fromkeys(found))


def _name(node):
    return getattr(node, "id", None) or getattr(node, "attr", None)


class _Reader:
    """Follows an expression back to its strings, through the module's own variables and functions."""

    def __init__(self, module):
        self.module, self.scopes, self.values, self.functions, self.seen = module, {}, {}, {}, set()
        self._index(module, module)

    def _index(self, node, scope):
        self.scopes[node] = scope
        if isinstance(node, ast.FunctionDef):
            self.functions[node.name], scope = node, node if scope is self.module else scope
        elif isinstance(node, ast.Assign | ast.AnnAssign | ast.AugAssign | ast.NamedExpr | ast.For | ast.comprehension):
            value = node.iter if isinstance(node, ast.For | ast.comprehension) else node.value
            for name in ast.walk(node.targets[0] if isinstance(node, ast.Assign) else node.target):
                if isinstance(name, ast.Name):
                    self.values.setdefault((scope, name.id), []).append(value)
        elif isinstance(node, ast.Call) and _name(node.func) == "append":
            self.values.setdefault((scope, _name(node.func.value)), []).extend(node.args)
        for child in ast.iter_child_nodes(node):
            self._index(child, scope)

    def results(self, function):
        ends = (node for node in ast.walk(function) if isinstance(node, ast.Return | ast.Yield | ast.YieldFrom))
        return [text for end in ends for text in self.texts(end.value)]

    def texts(self, node, words=False):
        """With `words`, a single word is a message too, as a table's heading is."""
        if node is None or (node, words) in self.seen:
            return []
        self.seen.add((node, words))
        own, inner = [], []
        match node:
            case ast.Constant(value=str(text)):
                own = [re.sub(r"\{(?!\})|(?<!\{)\}", r"\g<0>\g<0>", text)]
            case ast.JoinedStr(values=parts):
                own = ["".join(_escaped(part.value) if isinstance(part, ast.Constant) else "{}" for part in parts)]
                inner, words = [part.value for part in parts if isinstance(part, ast.FormattedValue)], False
            case ast.Name(id=name):
                inner = self.values.get((self.scopes[node], name)) or self.values.get((self.module, name), [])
            case ast.Call(func=function, args=arguments):
                if _name(function) in self.functions and _name(function) not in CALLS:
                    return self.results(self.functions[_name(function)])
                if _name(function) == "Text":
                    inner = [keyword.value for keyword in node.keywords if keyword.arg == "en"]
                elif _name(function) in ("format", "get", "items", "values"):
                    inner = [getattr(function, "value", None)]
                elif _name(function) in ("join", "masked", "printable", "next", "filter", "list", "sorted"):
                    inner = arguments
            case ast.Tuple(elts=[ast.Constant(value=str(first)), _]) if re.search("[\u4e00-\u9fff]", first):
                pass  # it has its Chinese beside it
            case ast.IfExp():
                inner = [node.body, node.orelse]
            case ast.BinOp():
                inner = [node.left, node.right]
            case (
                ast.BoolOp(values=inner)
                | ast.Dict(values=inner)
                | ast.Set(elts=inner)
                | ast.Tuple(elts=inner)
                | ast.List(elts=inner)
            ):
                pass
            case ast.Starred(value=value) | ast.Subscript(value=value) | ast.NamedExpr(value=value):
                inner = [value]
            case ast.GeneratorExp(elt=value) | ast.ListComp(elt=value):
                inner = [value]
        found = [template for text in own if (template := _template(text, words))]
        return found + [text for each in inner for text in self.texts(each, words)]


def _escaped(text):
    return text.replace("{", "{{").replace("}", "}}")


def _template(text, words):
    # What begins as these do is put after another message.
    text = "{}" + text if re.match(r"[;,] | [(a-z]", text) else text
    text = " ".join(text.lstrip(">").split())
    is_prose = re.search(r"(?<![\w.-])[A-Za-z]{2}", text) and (words or " " in text)
    return text if is_prose else None


def catalogue() -> dict[str, dict[str, str]]:
    return yaml.load(CATALOGUE.read_text("utf-8"), yaml.CSafeLoader)


def entry(english: str, chinese: str = "") -> str:
    return f"  {json.dumps(english, ensure_ascii=False)}:\n    {json.dumps(chinese, ensure_ascii=False)}\n"


def rewrite(known: dict[str, str]) -> None:
    """The last section, `source`, is written anew, in the order of the files."""
    lines, last = [CATALOGUE.read_text("utf-8").partition("\nsource:\n")[0], "\nsource:\n"], None
    for english, file in templates().items():
        lines += [f"  # {file}\n" * (file != last), entry(english, known.get(english, ""))]
        last = file
    CATALOGUE.write_text("".join(lines), "utf-8")


if __name__ == "__main__":
    rewrite(catalogue()["source"])
    print(*(english for english, chinese in catalogue()["source"].items() if not chinese), sep="\n")
