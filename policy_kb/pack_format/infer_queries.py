"""Infers a query's codes and key from the rules that read it, if it declares none, as in packs of format 1."""

import ast
from collections.abc import Iterable, Iterator, Mapping

from policy_kb.pack_format.fact_schema import Query
from policy_kb.rules.syntax import Expression


def inferred(queries: Mapping[str, Query], expressions: Iterable[Expression]) -> dict[str, Query]:
    nodes = [node for tree in {expression.tree for expression in expressions} for node in ast.walk(tree)]
    compared = sorted({pair for node in nodes if isinstance(node, ast.Compare) for pair in _columns_and_words(node)})
    read_as_one = {
        argument.id
        for node in nodes
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id == "first"
        for argument in node.args
        if isinstance(argument, ast.Name)
    }
    return {name: _fill_in(query, compared, name in read_as_one) for name, query in queries.items()}


def _fill_in(query: Query, compared: list[tuple[str, str]], is_single_row: bool) -> Query:
    undeclared = query.columns if query.may_be_empty is None else ()
    literals = {column: tuple(word for other, word in compared if word and other == column) for column in undeclared}
    key = query.one_row_per
    if key is None and is_single_row:
        key = ()
    elif key is None and (starts := [start for start, _ in query.spans if query.columns[start] == "date"]):
        key = (*(column for column, kind in query.columns.items() if kind in ("id_number", "credit_code")), *starts)
    return query.model_copy(update={"compared_with": literals, "one_row_per": key})


def _columns_and_words(comparison: ast.Compare) -> Iterator[tuple[str, str]]:
    sides = [comparison.left, *comparison.comparators]
    items = [item for side in sides for item in (side.elts if isinstance(side, ast.List) else [side])]
    words = [item.value for item in items if isinstance(item, ast.Constant) and isinstance(item.value, str)]
    return ((side.attr, word) for side in sides if isinstance(side, ast.Attribute) for word in words)
