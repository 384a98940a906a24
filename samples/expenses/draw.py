"""Draws samples/expenses/inbox and its registry again: `uv run python -m samples.expenses.draw`."""

import io
import shutil
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import closing
from datetime import date
from pathlib import Path

import docx
from PIL import Image

from samples import files
from samples.files import Rows, picture, scanned
from samples.page import Page, Pairs

HERE = Path(__file__).parent
INVENTED = "Invented sample. No such person or business exists."
SYNCED = "2026-10-12"
STAFF = [
    ("E-1001", "Ruth Okonedo", None, "2015-04-01", None),
    ("E-1042", "Imogen Thackeray", "E-1001", "2021-09-06", None),
    ("E-1077", "Tomás de Almeida", "E-1001", "2023-01-09", None),
    ("E-1103", "Priya Raghunathan", "E-1001", "2024-05-13", None),
    ("E-1118", "Callum O'Dwyer", "E-1042", "2025-02-03", None),
]
REPAID = [("EC-2026-0311", "E-1118", "2026-09-08", "18.40"), ("EC-2026-0274", "E-1042", "2026-07-21", "86.40")]
Files = dict[str, bytes]


def till_receipt(shop: str, when: str, items: Pairs, total: str) -> Image.Image:
    """A strip with no heading and no label for its date."""
    page = Page("Sans", 24, 50, Image.new("RGB", (560, 420 + 40 * len(items)), "white"))
    for line, size in ((shop, 32), ("VAT No. 000 0000 00", 22), (when, 24)):
        page.write(280, page.y, line, "mm", size)
        page.y += 45
    for label, amount in (*items, ("TOTAL", total), ("VISA", total)):
        page.write(40, page.y, label)
        page.write(520, page.y, amount, "rm")
        page.y += 40
    page.write(280, page.y + 20, "Thank you", "mm")
    page.write(280, page.y + 70, INVENTED, "mm", 18)
    return page.image


def printed(title: str, pairs: Pairs, rows: Sequence[Sequence[str]], *closing_lines: str) -> bytes:
    source = """#text(size: 20pt, data.title)
    #for (label, value) in data.pairs { par[#label: #value] }
    #let count = data.rows.first().len()
    #table(columns: count, stroke: none, inset: (x: 12pt, y: 6pt), ..data.rows.flatten(), table.hline(y: 1),
      align: (x, _) => if x == count - 1 { right } else { left })
    #for line in data.lines { par(line) }"""
    return files.typeset(source, {"title": title, "pairs": pairs, "rows": rows, "lines": [*closing_lines, INVENTED]})


def word(title: str, pairs: Pairs, rows: Sequence[Sequence[str]], *closing_lines: str) -> bytes:
    document = docx.Document()
    document.add_heading(title)
    for grid in (pairs, rows):
        for row, texts in zip(document.add_table(len(grid), len(grid[0]), "Table Grid").rows, grid, strict=True):
            for cell, text in zip(row.cells, texts, strict=True):
                cell.text = text
        document.add_paragraph()
    for line in (*closing_lines, INVENTED):
        document.add_paragraph(line)
    document.save(out := io.BytesIO())
    return out.getvalue()


def in_order() -> Files:
    """Two nights and a day's meals, each just at its limit."""
    claim: Rows = [
        ["Expense claim"],
        ["Claimant", "Imogen Thackeray", None, "Staff number", "E-1042"],
        ["Approved by", "Ruth Okonedo", None, "Date of claim", date(2026, 9, 21)],
        [],
        ["Date", "Category", "Description", "Nights", "Amount (£)"],
        [date(2026, 9, 14), "Travel", "Taxi: station to site", None, 14.6],
        [date(2026, 9, 15), "Meals", "Lunch", None, 8.5],
        [date(2026, 9, 15), "Meals", "Dinner", None, 36.5],
        [date(2026, 9, 16), "Hotel", "Calibration visit", 2, 300],
        ["Total", None, None, None, 359.6],
        [],
        [INVENTED],
    ]
    stay = [("Guest", "Ms Imogen Thackeray"), ("Arrival", "14 September 2026"), ("Invoice date", "16 September 2026")]
    bill = [("Item", "Amount"), ("Room, 2 nights", "£250.00"), ("VAT at 20%", "£50.00"), ("Total paid", "£300.00")]
    dishes = [("Fish pie", "19.50"), ("Side salad", "5.50"), ("Apple tart", "8.00"), ("Coffee", "3.50")]
    return {
        "claim.xlsx": files.xlsx(claim, title="Claim"),
        "hotel.pdf": printed("Saltmarsh Hotel Invoice", stay, bill),
        "dinner.jpg": picture(scanned(till_receipt("The Copper Kettle", "15/09/26 20:41", dishes, "£36.50"))),
    }


def over_the_limits() -> Files:
    about = [("Employee name", "TOMAS DE ALMEIDA"), ("Payroll no.", "E-1077"), ("Date submitted", "2nd October 2026")]
    lines = [
        ("Date", "Details", "Cost"),
        ("28 Sep 2026", "Lunch at the trade fair", "£23.80"),
        ("28 Sep 2026", "Dinner", "£24.90"),
        ("29 Sep 2026", "Parking fine", "£25.00"),
        ("", "Total claimed", "£73.70"),
    ]
    return {"claim.docx": word("Travel and Subsistence Claim", about, lines, "Authorised by: Ruth Okonedo")}


def receipt_for_less() -> Files:
    """The claim has two digits of the fare the wrong way round."""
    claim: Rows = [
        ["Expense report"],
        ["Name", "Raghunathan, Priya"],
        ["Employee ID", "E-1103"],
        ["Line manager", "Ruth Okonedo"],
        ["Submitted", "09/10/2026"],
        ["Date", "Expense type", "Description", "Amount"],
        ["05/10/2026", "Taxi", "Airport to customer", "63.00"],
        ["06/10/2026", "Supplies", "Cable ties", "6.49"],
        ["Total", "", "", "69.49"],
        [INVENTED],
    ]
    fare = till_receipt("Larkfield Cabs", "05 Oct 2026 08:12", [("Metered fare", "33.00"), ("Tip", "3.00")], "36.00")
    return {"claim.csv": files.delimited(claim, "utf-8"), "taxi.pdf": files.scan_pdf(scanned(fare, -1.2))}


def too_late() -> Files:
    about = [("Claimant", "Imogen Thackeray"), ("Staff no", "E-1042"), ("Claim date", "October 7, 2026")]
    lines = [
        ("Date", "Description", "Amount"),
        ("7 August 2026", "Bus to the supplier", "4.20"),
        ("1 October 2026", "Postage for returned parts", "12.35"),
        ("Total", "", "16.55"),
    ]
    return {"claim.pdf": printed("Claim for Business Expenses", about, lines, "Approved by Ruth Okonedo")}


def repaid_before() -> Files:
    claim = f"""EXPENSES CLAIM FORM

Name: Callum O'Dwyer    Staff number: E-1118
Date: 12/10/2026

Date          Description              Amount
08/09/2026    Train to head office     18.40
02/10/2026    Lunch                     7.25
Total                                  25.65

Approved by: Imogen Thackeray
{INVENTED}
"""
    return {"claim.txt": claim.encode()}


SAMPLES: dict[str, Callable[[], Files]] = {
    "1-in-order": in_order,
    "2-over-the-limits": over_the_limits,
    "3-receipt-for-less": receipt_for_less,
    "4-too-late": too_late,
    "5-repaid-before": repaid_before,
}


def save_registry(path: Path) -> None:
    tables: dict[str, Rows] = {
        "employee (staff_number, name, manager_number, joined_on, left_on, updated_at)": STAFF,
        "repayment (claim_number, staff_number, spent_on, amount, updated_at)": REPAID,
    }
    path.unlink(missing_ok=True)
    with closing(sqlite3.connect(path)) as database, database:
        for table, rows in tables.items():
            database.execute(f"CREATE TABLE {table}")
            database.executemany(f"INSERT INTO {table} VALUES ({'?, ' * len(rows[0])}'{SYNCED}')", rows)


def draw(folder: Path) -> None:
    shutil.rmtree(inbox := folder / "inbox", ignore_errors=True)
    for name, sample in SAMPLES.items():
        (inbox / name).mkdir(parents=True)
        for file, content in sample().items():
            (inbox / name / file).write_bytes(content)
    save_registry(folder / "registry.sqlite")


if __name__ == "__main__":
    draw(HERE)
