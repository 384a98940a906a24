"""How often `kb search` has a right article in its top ten, against plain BM25 on the same articles.

    python -m benchmarks.kb_search KB QUESTIONS.jsonl

Each line has a `query`, and in `gold` the `law` and `article` of each right answer.
"""

import json
import sys
from datetime import date
from pathlib import Path

import bm25s
import rjieba

from policy_kb.library import Library
from policy_kb.pack_format.load import load_pack
from policy_kb.search import Search
from policy_kb.statutes.database import KnowledgeBase
from policy_kb.statutes.index import searchable
from policy_kb.statutes.vectors import Vectors

DAY = date(2026, 12, 25)
base = KnowledgeBase(Path(sys.argv[1]))
questions = [json.loads(line) for line in Path(sys.argv[2]).read_text(encoding="utf-8").splitlines()]
articles = [(s, p) for s, p in searchable(base) if base.wording_on(s.title, DAY) is s]
plain = bm25s.BM25()
plain.index([rjieba.cut(provision.text) for _, provision in articles], show_progress=False)


def report(name: str, answers: list[list[tuple[str, int]]]) -> None:
    wanted = [{(gold["law"], gold["article"]) for gold in question["gold"]} for question in questions]
    found = [sum(bool(gold & set(top[:k])) for gold, top in zip(wanted, answers, strict=True)) for k in (10, 3)]
    print(f"{name:13} top ten {found[0]}/{len(questions)}, top three {found[1]}")


best = [(-plain.get_scores(rjieba.cut(question["query"]))).argsort()[:10] for question in questions]
report("plain BM25", [[(articles[row][0].title, articles[row][1].number) for row in rows] for rows in best])
for name, vectors in {"kb search": None, **({"with vectors": found} if (found := Vectors.of(base)) else {})}.items():
    search = Search(Library(load_pack("social_insurance"), base), base, vectors)
    report(
        name, [[(hit.statute.title, hit.provision.number) for hit in search.find(q["query"], DAY)] for q in questions]
    )
