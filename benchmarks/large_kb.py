"""Import and warm search on 10,000 and 100,000 articles, made by shuffling the clauses of a small base's articles.

python -m benchmarks.large_kb KB
"""

import random
import re
import sys
import tempfile
import time
from datetime import date
from pathlib import Path
from statistics import median

from benchmarks.timing import PRODUCT, cost
from policy_kb.library import Library
from policy_kb.pack_format.load import load_pack
from policy_kb.search import Search
from policy_kb.statutes.database import KnowledgeBase
from policy_kb.statutes.index import searchable

ARTICLES_EACH = 50
QUESTIONS = ("公司一直不给交社保怎么办", "下班路上被车撞了算不算工伤", "被辞退以后失业金最多能领几个月，需要哪些材料")
articles = [
    re.findall("[^，。；\n]+", p.text) for _, p in searchable(KnowledgeBase(Path(sys.argv[1]))) if p.kind == "article"
]
clauses, chance = [clause for article in articles for clause in article], random.Random(0)

for size in (10_000, 100_000):
    with tempfile.TemporaryDirectory() as folder:
        for n in range(size // ARTICLES_EACH):
            texts = ("，".join(chance.choices(clauses, k=len(chance.choice(articles)))) for _ in range(ARTICLES_EACH))
            lines = [f"虚构{n}号事项条例", *(f"第{k}条 {text}。" for k, text in enumerate(texts, 1))]
            Path(folder, f"{n}.md").write_text("\n".join(lines), encoding="utf-8")
        imported = cost(*PRODUCT, "kb", "import", folder, "--kb", Path(folder, "kb"))
        base = KnowledgeBase(Path(folder, "kb"))
        search, spent = Search(Library(load_pack("social_insurance"), base), base), []
        for question in QUESTIONS * 10:
            started = time.perf_counter()
            search.find(question, date.today())
            spent.append(time.perf_counter() - started)
    print(f"{size:7,} articles: import {imported.seconds:.0f} s, {imported.megabytes:.0f} MB", end="; ")
    print(f"search {1e3 * median(spent):.0f} ms")
