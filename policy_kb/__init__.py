"""Policy as data: value types, the rule language, clauses, citations and packs."""
