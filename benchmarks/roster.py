"""A whole review of a 50,000-row roster against one of 5,000, less the start-up that a 5-row one shows."""

import tempfile
from datetime import date, timedelta
from pathlib import Path

from benchmarks.timing import PRODUCT, Cost, cost
from samples.files import word, xlsx
from samples.registry import Employer, Person, Registry

EMPLOYER = Employer("虚构市晨星纺织有限公司", 101)
HEADER = ("姓名", "身份证号", "缴费月数", "年工资总额", "月平均工资", "缴费基数")


def reviewed(rows: int) -> Cost:
    people = [Person("陆明远", str(date(1970, 1, 1) + timedelta(n // 10)), 100 + n % 10) for n in range(rows)]
    registry = Registry()
    for person in people:
        registry.employ(person, EMPLOYER, "2020-01-01")
    stated = {"单位名称": EMPLOYER.name, "信用代码": EMPLOYER.credit_code, "申报年度": "2025", "职工人数": str(rows)}
    with tempfile.TemporaryDirectory() as folder:
        (submission := Path(folder, "inbox", "wages")).mkdir(parents=True)
        (submission / "a.docx").write_bytes(word("缴费工资申报汇总表", list(stated.items())))
        lines = [(person.name, person.id_number, 12, 120_000, 10_000, 10_000) for person in people]
        (submission / "b.xlsx").write_bytes(xlsx([["缴费工资明细名册"], HEADER, *lines]))
        url = registry.save(Path(folder, "registry.db"))
        return cost(*PRODUCT, "run", submission.parent, "--out", Path(folder, "out"), "--registry", url)


start, small, large = map(reviewed, (5, 5_000, 50_000))
for rows, spent in (("5", start), ("5,000", small), ("50,000", large)):
    print(f"{rows:>6} rows: {spent.seconds:.1f} s, peak {spent.megabytes:.0f} MB")
print(f"ratio: {(large.seconds - start.seconds) / (small.seconds - start.seconds):.1f}")
