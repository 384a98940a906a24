"""A worker's peak memory on a scan of 300 pages, against one of 10."""

import io
import tempfile
from pathlib import Path

import pypdfium2 as pdfium

from benchmarks.timing import PRODUCT, cost
from samples.files import scan_pdf, scanned
from samples.page import Page, seal


def scan(pages: int) -> bytes:
    document = pdfium.PdfDocument.new()
    for n in range(pages):
        page = Page().title("劳动合同书").prose(*(f"第{k}条 本页是第{n + 1}页，内容均为虚构。" for k in range(1, 7)))
        image = scanned(page.stamp(seal("虚构市晨星纺织有限公司"), y=900).image).resize((2480, 3508))
        document.import_pages(pdfium.PdfDocument(scan_pdf(image)))
    document.save(out := io.BytesIO())
    return out.getvalue()


peaks = []
for pages in (10, 300):
    with tempfile.TemporaryDirectory() as folder:
        (submission := Path(folder, "inbox", "long")).mkdir(parents=True)
        size = (submission / "scan.pdf").write_bytes(scan(pages))
        spent = cost(*PRODUCT, "run", submission.parent, "--out", Path(folder, "out"))
    peaks.append(spent.megabytes)
    print(f"{pages:3} pages at 300 dpi, {size / 1e6:.0f} MB: {spent.seconds:.0f} s, peak {spent.megabytes:.0f} MB")
print(f"ratio of the peaks: {peaks[1] / peaks[0]:.2f}")
