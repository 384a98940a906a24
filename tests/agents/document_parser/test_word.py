import io

import docx
import pytest
from PIL import Image, ImageDraw, ImageFont

from agents.document_parser.reader import page_picture, read
from agents.protocol.blocks import Box
from tests.agents.document_parser.office_builders import (
    FILES,
    W,
    cells,
    paragraph,
    parts_of,
    problems,
    run,
    saved,
    seen,
    texts,
    word,
    zipped,
)

PROMPT = "<w:sdtPr><w:showingPlcHdr/></w:sdtPr>"
CLAUSES = f"""<w:numbering {W}>
<w:abstractNum w:abstractNumId="0">
  <w:lvl w:ilvl="0"><w:start w:val="9"/><w:numFmt w:val="chineseCounting"/><w:lvlText w:val="第%1条"/></w:lvl>
  <w:lvl w:ilvl="1"><w:numFmt w:val="chineseCounting"/><w:lvlText w:val="（%2）"/></w:lvl>
  <w:lvl w:ilvl="2"><w:isLgl/><w:numFmt w:val="decimal"/><w:lvlText w:val="%1.%2.%3"/></w:lvl>
</w:abstractNum>
<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>
<w:num w:numId="2"><w:abstractNumId w:val="0"/>
  <w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride></w:num>
</w:numbering>"""


def listed(depth=0, number=1):
    return f'<w:numPr><w:ilvl w:val="{depth}"/><w:numId w:val="{number}"/></w:numPr>'


def cell(text, properties=""):
    return f"<w:tc><w:tcPr>{properties}</w:tcPr>{paragraph(text)}</w:tc>"


def table(*rows):
    return "<w:tbl>" + "".join(f"<w:tr>{row}</w:tr>" for row in rows) + "</w:tbl>"


def control(content, properties=""):
    return f"<w:sdt>{properties}<w:sdtContent>{content}</w:sdtContent></w:sdt>"


def test_a_text_box_is_read_once_though_it_is_stored_twice():
    box = f"<w:txbxContent>{paragraph('经办人：林晓禾')}</w:txbxContent>"
    both = f"<AlternateContent><Choice>{box}</Choice><Fallback>{box}</Fallback></AlternateContent>"
    assert texts(word(f"<w:p>{run('说明')}<w:r>{both}</w:r></w:p>")) == ["说明", "经办人：林晓禾"]


def test_content_controls_give_their_values_and_never_their_prompts():
    inline = f"<w:p>{run('电话：')}{control(run('单击此处输入'), PROMPT)}</w:p>"
    row = control(cell("单击此处输入"), PROMPT) + control(cell("5200"))
    data = word(control(paragraph("林晓禾")) + inline + table(row))
    assert texts(data) == ["林晓禾", "电话：", "5200"]
    assert cells(data) == {"B1": "5200"}


@pytest.mark.parametrize(
    ("box", "shown"),
    [
        ('<w:r><w:sym w:font="Wingdings 2" w:char="0052"/></w:r>', "☑"),
        ('<w:r><w:sym w:font="Wingdings" w:char="F0A8"/></w:r>', "☐"),
        (run("R", '<w:rFonts w:ascii="Wingdings 2"/>'), "☑"),
        (run("£", '<w:rFonts w:ascii="Wingdings 2"/>'), "☐"),
        (run("\uf0fe"), "☑"),
        (control(run("☒")), "☒"),
        ('<w:r><w:ffData><w:checkBox><w:default w:val="0"/><w:checked/></w:checkBox></w:ffData></w:r>', "☑"),
        ('<w:r><w:ffData><w:checkBox><w:default w:val="0"/></w:checkBox></w:ffData></w:r>', "☐"),
        (r"<w:r><w:instrText>eq \o\ac(□,</w:instrText></w:r><w:r><w:instrText>√)</w:instrText></w:r>", "☑"),
    ],
)
def test_tick_boxes_however_they_are_made(box, shown):
    assert texts(word(f"<w:p>{box}{run('合同期满')}</w:p>")) == [shown + "合同期满"]


def test_tracked_changes_are_read_as_accepted():
    line = (
        f"{run('月工资')}<w:del>{run('4000')}</w:del><w:ins>{run('5200')}</w:ins><w:moveFrom>{run('元')}</w:moveFrom>"
    )
    rows = table("<w:trPr><w:del/></w:trPr>" + cell("旧行"), cell("新行"))
    assert texts(word(f"<w:p>{line}</w:p>{rows}")) == ["月工资5200", "新行"]


def test_struck_and_hidden_text_is_reported_and_kept_out_of_the_line():
    data = word(f"<w:p>{run('月工资')}{run('4000', '<w:strike/>')}{run('5200')}{run('9', '<w:vanish/>')}</w:p>")
    assert [(block.type, block.text) for block in seen(data).blocks] == [("text", "月工资5200"), ("mark", "4000")]
    assert [(problem.kind, problem.detail) for problem in seen(data).problems] == [("hidden_text", "9")]


def test_clauses_get_their_automatic_numbers():
    deleted = f"<w:p><w:pPr>{listed()}<w:rPr><w:del/></w:rPr></w:pPr><w:del>{run('删去')}</w:del></w:p>"
    places = [(0, 1), (1, 1), (1, 1), (2, 1), (0, 1), (1, 1), (0, 2), (0, 2)]
    body = deleted.join(paragraph("甲", listed(*place)) for place in places)
    labels = [text.removesuffix(" 甲") for text in texts(word(body, numbering=CLAUSES))]
    assert labels == ["第九条", "（一）", "（二）", "9.2.1", "第十条", "（一）", "第一条", "第二条"]


def test_a_style_may_take_its_list_from_the_style_that_it_is_based_on():
    styles = f"""<w:styles {W}><w:style w:styleId="a"><w:pPr>{listed()}</w:pPr></w:style><w:style w:styleId="b">
    <w:basedOn w:val="a"/><w:pPr><w:numPr><w:ilvl w:val="1"/></w:numPr></w:pPr></w:style></w:styles>"""
    body = paragraph("工资", '<w:pStyle w:val="a"/>') + paragraph("按月", '<w:pStyle w:val="b"/>')
    assert texts(word(body, numbering=CLAUSES, styles=styles)) == ["第九条 工资", "（一） 按月"]


def test_headers_footers_comments_and_page_breaks():
    document = docx.Document()
    document.sections[0].header.paragraphs[0].text = "青禾纸业"
    document.sections[0].footer.paragraphs[0].text = "一式两份"
    document.add_comment(document.add_paragraph("说明").runs, text="请核对")
    document.add_page_break()
    document.add_paragraph("承诺书")
    blocks = {block.text: block for block in seen(saved(document)).blocks}
    assert blocks.keys() == {"说明", "承诺书", "青禾纸业", "一式两份", "请核对"}
    assert (blocks["请核对"].type, blocks["请核对"].at) == ("mark", blocks["说明"].at)
    assert blocks["承诺书"].leaf == blocks["说明"].leaf + 1


def test_merged_cells_are_read_once_and_span_their_place():
    top = cell("姓名", '<w:vMerge w:val="restart"/>') + cell("工资", '<w:hMerge w:val="restart"/>')
    data = word(table(top + cell("", "<w:hMerge/>"), cell("", "<w:vMerge/>") + cell("基本") + cell("奖金")))
    assert cells(data) == {"A1": "姓名", "B1": "工资", "B2": "基本", "C2": "奖金"}
    assert [block.frame for block in seen(data).blocks[:2]] == [Box(0, 1, 1, 3), Box(1, 1, 3, 2)]


def test_a_pasted_scan_is_read_and_can_be_shown_again(engine):
    scan, document = Image.new("RGB", (700, 160), "white"), docx.Document()
    ImageDraw.Draw(scan).text((60, 50), "No. 20250731", font=ImageFont.load_default(48), fill="black")
    scan.save(picture := io.BytesIO(), "PNG")
    document.add_picture(picture)
    data = saved(document)
    [block] = [block for block in read(data, engine).blocks if "20250731" in block.text]
    assert block.at.picture == 1 and block.at.bbox.holds(0.3, 0.5)
    assert page_picture(data, block.at).shape == (160, 700, 3)


def test_a_package_that_is_slightly_wrong_is_still_read():
    parts = parts_of(word(paragraph("说明", listed(number=7)), '\r\n<?xml version="1.0"?>', header=""))
    del parts["word/header.xml"]
    data = zipped({name.replace("word/", "Word\\"): content for name, content in parts.items()})
    assert (texts(data), problems(data)) == (["说明"], [])


def test_a_web_page_wrapped_in_a_word_file():
    page = "<html><p>说明</p><table><tr><td>林晓禾<td>5200</table></html>"
    assert texts(word("<w:altChunk/>", aFChunk=page)) == ["说明", "林晓禾", "5200"]


@pytest.mark.parametrize("wrapping", ["<w:wordDocument {}>{}</w:wordDocument>", "<pkg:package {}>{}</pkg:package>"])
def test_a_document_in_one_xml_file(wrapping):
    deleted = f'<w:p><annotation w:type="Word.Deletion">{run("4000")}</annotation></w:p>'
    body = f"<w:body>{paragraph('说明')}{deleted}{table(cell('月工资') + cell('5200'))}</w:body>"
    xml = '<?xml version="1.0" encoding="GBK"?>\n' + wrapping.format(f'{W} xmlns:pkg="package"', body)
    assert texts(xml.encode("gbk")) == ["说明", "月工资", "5200"]


def test_rich_text_keeps_its_cells_and_drops_what_was_deleted():
    name = "".join(f"\\'{byte:x}" for byte in "林晓禾".encode("gbk"))
    data = rf"{{\rtf1\ansi\ansicpg936 Pay\par\trowd {name}\cell {{\deleted 4000}}5200\cell\row End\par}}".encode()
    assert texts(data) == ["Pay", "林晓禾", "5200", "End"]
    assert cells(data) == {"A1": "林晓禾", "B1": "5200"}


def test_word_97_which_is_also_what_wps_writes():
    data = (FILES / "statement.doc").read_bytes()
    blocks = seen(data).blocks
    assert {"月工资5200元", "☑男☐女同意", "框内文字", "青禾纸业有限公司"} <= set(texts(data))
    assert cells(data) == {"A1": "姓名", "B1": "工资", "B2": "基本", "C2": "奖金", "A3": "林晓禾", "C3": "300"}
    assert [block.text for block in blocks if block.type == "mark"] == ["请核对"]
    assert [block.leaf for block in blocks if block.text == "情况说明"] == [0, 1]
    assert page_picture(data, blocks[-1].at).shape == (12, 60, 3)
