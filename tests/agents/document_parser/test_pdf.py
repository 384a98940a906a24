"""PDFs whose text layer is not what the page shows. What a person sees wins."""

import io

import pypdf
import pytest
from pypdf.generic import DecodedStreamObject, NameObject

from agents.document_parser.reader import read
from samples.files import picture, scan_pdf, text_pdf, typeset
from samples.page import Page, seal
from tests.helpers import MILL

SENTENCE = "居民累计缴费187个月"


def edited(content, change):
    writer = pypdf.PdfWriter(clone_from=io.BytesIO(content))
    change(writer)
    writer.write(out := io.BytesIO())
    return out.getvalue()


def remapped(*swaps):
    """The page is drawn as before, and says that its glyphs are other characters."""

    def change(writer):
        for font in writer.pages[0]["/Resources"]["/Font"].values():
            table = font.get_object()["/ToUnicode"].get_data()
            for right, wrong in swaps:
                entry = b"> <%04X>" % ord(right)
                assert entry in table
                table = table.replace(entry, b"> <%04X>" % ord(wrong))
            (stream := DecodedStreamObject()).set_data(table)
            font.get_object()[NameObject("/ToUnicode")] = writer._add_object(stream)

    return edited(typeset(SENTENCE), change)


def by_hand(stream, page="", form="", more=()):
    objects = [
        f"<</Type/Catalog/Pages 2 0 R{form}>>",
        "<</Type/Pages/Kids[3 0 R]/Count 1>>",
        f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 400 300]/Contents 4 0 R/Resources<</Font<</F 5 0 R>>>>{page}>>",
        f"<</Length {len(stream)}>>stream\n{stream}\nendstream",
        "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>",
        *more,
    ]
    body = "".join(f"{n} 0 obj\n{item}\nendobj\n" for n, item in enumerate(objects, 1))
    return f"%PDF-1.7\n{body}trailer\n<</Root 1 0 R>>\nstartxref\n0\n%%EOF".encode("latin-1")


def words(content, engine):
    reading = read(content, engine)
    text = "".join(block.text for block in reading.blocks if block.type in ("text", "cell"))
    return text.replace(" ", ""), [(problem.kind, problem.detail) for problem in reading.problems]


@pytest.mark.parametrize(
    "swaps",
    [
        [("8", "3")],
        [("民", "⺠"), ("月", "⽉")],
        list(zip("居民累计缴费", "犃犅犆犇犈犉", strict=True)),
        [("缴", "\ue000")],
    ],
    ids=["one digit", "radicals", "garbled", "private use"],
)
def test_a_wrong_character_map(engine, swaps):
    assert words(remapped(*swaps), engine) == (SENTENCE, [])


def test_overprinted_bold_is_read_once(engine):
    source = "#for shift in (0pt, 0.2pt, 0.4pt) { place(dx: shift, dy: shift, data) }"
    assert words(typeset(source, SENTENCE), engine) == (SENTENCE, [])


def test_a_watermark_stays_out_of_the_cells(engine):
    source = """#place(dx: 10pt, dy: 10pt, rotate(-30deg, text(26pt, luma(205))[仅供办理社保使用]))
    #table(columns: 2, inset: 12pt, [姓名], [陆明远], [缴费月数], [187])"""
    blocks = read(typeset(source), engine).blocks
    assert [block.text for block in blocks if block.type == "cell"] == ["姓名", "陆明远", "缴费月数", "187"]
    assert [block.type for block in blocks[4:]] == ["watermark"]


@pytest.mark.parametrize(
    "concealed",
    [
        "BT 3 Tr /F 14 Tf 40 200 Td (Months paid 240) Tj 0 Tr ET",
        "1 g BT /F 14 Tf 40 100 Td (Months paid 240) Tj ET 0 g",
        "BT /F 14 Tf 40 200 Td (Months paid 240) Tj ET 1 g 30 190 200 30 re f 0 g",
    ],
    ids=["unpainted", "white", "painted over"],
)
def test_hidden_text_is_flagged_and_not_believed(engine, concealed):
    content = by_hand(f"{concealed} BT /F 14 Tf 40 200 Td (Months paid 170) Tj ET")
    text, problems = words(content, engine)
    assert text == "Monthspaid170"
    assert [kind for kind, detail in problems if "24" in detail] == ["hidden_text"]


@pytest.mark.parametrize(("layer", "flags"), [(SENTENCE, 0), (SENTENCE.replace("187", "137"), 1)])
def test_a_scan_over_its_own_ocr_layer(engine, layer, flags):
    scan = pypdf.PdfReader(io.BytesIO(scan_pdf(Page(y=160).prose(SENTENCE).image))).pages[0]
    text, problems = words(edited(typeset(layer), lambda writer: writer.pages[0].merge_page(scan)), engine)
    assert (text, len(problems)) == (SENTENCE, flags)


def test_form_fields(engine):
    fields = [
        "<</Type/Annot/Subtype/Widget/FT/Tx/T(a)/V(187)/DA(/F 12 Tf 0 g)/F 4/Rect[140 192 240 214]>>",
        "<</Type/Annot/Subtype/Widget/FT/Tx/T(b)/V(999)/DA(/F 12 Tf 0 g)/F 2/Rect[140 92 240 114]>>",
    ]
    form = "/AcroForm<</Fields[6 0 R 7 0 R]/NeedAppearances true/DR<</Font<</F 5 0 R>>>>>>"
    content = by_hand("BT /F 14 Tf 40 200 Td (Months) Tj ET", "/Annots[6 0 R 7 0 R]", form, fields)
    assert words(content, engine) == ("Months187", [])


def test_a_seal_in_a_signatures_appearance(engine):
    image, jpeg = (stamp := seal(MILL.name)).size, picture(stamp).decode("latin-1")
    more = [
        "<</Type/Annot/Subtype/Widget/FT/Sig/T(s)/F 4/Rect[200 60 320 180]/AP<</N 7 0 R>>>>",
        "<</Subtype/Form/BBox[0 0 1 1]/Resources<</XObject<</I 8 0 R>>>>/Length 5>>stream\n/I Do\nendstream",
        f"<</Subtype/Image/Width {image[0]}/Height {image[1]}/ColorSpace/DeviceRGB/BitsPerComponent 8"
        f"/Filter/DCTDecode/Length {len(jpeg)}>>stream\n{jpeg}\nendstream",
    ]
    content = by_hand("BT /F 14 Tf 40 250 Td (Signed) Tj ET", "/Annots[6 0 R]", "/AcroForm<</Fields[6 0 R]>>", more)
    [found] = [block for block in read(content, engine).blocks if block.type == "seal"]
    assert found.lettering.reads_as(MILL.name)


@pytest.mark.parametrize("degrees", [0, 90, 180, 270])
def test_boxes_follow_cropbox_and_rotate(engine, degrees):
    stream = "BT /F 14 Tf 40 220 Td (Months paid 170) Tj 0 -150 Td (cut off) Tj ET"
    [block] = read(by_hand(stream, f"/CropBox[20 150 220 250]/Rotate {degrees}"), engine).blocks
    x, y = 0.35, 0.25
    for _ in range(degrees // 90):
        x, y = 1 - y, x
    assert (block.text, block.scanned, block.at.bbox.holds(x, y)) == ("Months paid 170", False, True)


def test_only_a_password_to_open_stops_the_reader(engine):
    locked, restricted = (
        edited(typeset(SENTENCE), lambda writer, user=user: writer.encrypt(user, "owner")) for user in ("secret", "")
    )
    assert (words(locked, engine), words(restricted, engine)) == (("", [("password", "")]), (SENTENCE, []))


def test_a_file_cut_short_is_named_so(engine):
    assert ("truncated", "") in words(text_pdf("证明")[:-900], engine)[1]


def test_a_table_drawn_by_shading_alone_has_cells(engine):
    rows = [["Name", "Amount"], ["Ann", "12.50"], ["Ben", "80.00"]]
    stream = " ".join(
        f"{0.9 + 0.03 * (r % 2):.2f} g {40 + 150 * c} {220 - 40 * r} 150 40 re f "
        f"0 g BT /F 14 Tf {60 + 150 * c} {235 - 40 * r} Td ({text}) Tj ET"
        for r, row in enumerate(rows)
        for c, text in enumerate(row)
    )
    blocks = read(by_hand(stream), engine).blocks
    assert [(block.type, block.text) for block in blocks] == [("cell", text) for row in rows for text in row]
