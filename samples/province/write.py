"""Writes the invented province's workbook and inbox: `python -m samples.province.write DIR`."""

import sys
from collections.abc import Sequence
from pathlib import Path

import openpyxl

from samples.registry import Employer, Person

AS_OF = "2026-10-15"  # the day on which the outcomes below hold
OUTCOMES = {"1-合同期满": "pass", "2-个人辞职": "reject", "3-缺身份证": "supplement", "4-已在领取": "manual"}
MILL = Employer("虚构市晨星纺织有限公司", 101)
PEOPLE = (
    Person("温子安", "1985-02-17", 559),
    Person("江采薇", "1990-12-05", 662),
    Person("顾承志", "1988-11-02", 337),
    Person("叶知秋", "1992-09-23", 448),
)
REASONS = (("合同期满", 11), ("个人辞职", 21), ("被单位辞退", 12), ("合同期满", 11))
Tables = dict[str, list[Sequence[object]]]


def tables() -> Tables:
    """Each with its header. Codes and dates are numbers, and a contribution has a row for each month."""
    months = [
        month for year in (2024, 2025, 2026) for month in range(year * 100 + 1, year * 100 + 13) if month <= 202607
    ]
    code = MILL.credit_code
    return {
        "人员信息": [
            ["公民身份号码", "姓名", "性别", "死亡日期"],
            *([person.id_number, person.name, 2 - person.serial % 2, 0] for person in PEOPLE),
        ],
        "单位信息": [["统一社会信用代码", "单位名称", "曾用名"], [code, MILL.name, None]],
        "用工登记": [
            ["公民身份号码", "统一社会信用代码", "入职日期", "离职日期", "离职原因"],
            *(
                [person.id_number, code, 20240101, 20260731, why]
                for person, (_, why) in zip(PEOPLE, REASONS, strict=True)
            ),
        ],
        "缴费明细": [
            ["公民身份号码", "统一社会信用代码", "险种", "费款所属期"],
            *(
                [person.id_number, code, kind, month]
                for person in PEOPLE
                for month in months
                for kind in (110, 210, 310)
            ),
        ],
        "待遇信息": [
            ["公民身份号码", "待遇类别", "发放地", "开始年月", "终止年月"],
            [PEOPLE[3].id_number, 2, "虚构省", 202608, 999912],
        ],
        "公积金": [["公民身份号码", "统一社会信用代码", "缴存状态"], [PEOPLE[0].id_number, code, 1]],
    }


def write_workbook(path: Path, sheets: Tables) -> None:
    book = openpyxl.Workbook(write_only=True)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in ([f"虚构省{name}（虚构样例）"], ["导出日期：2026年10月12日"], [], *rows):
            sheet.append(row)
    book.save(path)


def write_inbox(inbox: Path) -> None:
    """Four claims to unemployment benefit, typed."""
    for name, person, (reason, _) in zip(OUTCOMES, PEOPLE, REASONS, strict=True):
        (folder := inbox / name).mkdir(parents=True, exist_ok=True)
        form = "失业保险金申领表", f"姓名：{person.name}", f"身份证号：{person.id_number}", f"失业原因：{reason}"
        papers: dict[str, tuple[str, ...]] = {"申领表.txt": (*form, "填表日期：2026-10-09", "收件日期：2026-10-12")}
        if name != "3-缺身份证":
            card = f"姓名 {person.name}", "民族 汉", "住址 虚构市虚构路18号", f"公民身份号码 {person.id_number}"
            papers["身份证.txt"] = ("居民身份证", *card)
        for file, lines in papers.items():
            (folder / file).write_text("\n".join(lines), encoding="utf-8")


def write(folder: Path) -> None:
    write_inbox(folder / "inbox")
    write_workbook(folder / "registry.xlsx", tables())


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit("usage: python -m samples.province.write DIR")
    write(Path(sys.argv[1]))
