from agents.document_parser.reader import page_picture
from agents.protocol.blocks import Locator
from tests.agents.document_parser.office_builders import cells, problems, seen, zipped
from tests.agents.document_parser.test_containers import LOGO, inside

STYLES = {"struck": 'text-line-through-style="solid"', "hidden": 'display="none"', "page": 'break-before="page"'}


def content(body):
    styles = "".join(f'<style name="{name}"><properties {value}/></style>' for name, value in STYLES.items())
    return f"<document-content><automatic-styles>{styles}</automatic-styles><body>{body}</body></document-content>"


def document(body, parts=()):
    common = {"mimetype": "application/vnd.oasis.opendocument.text", "META-INF/manifest.xml": "<manifest/>"}
    return zipped(common | {"content.xml": content(body)} | dict(parts))


def cell(text, attributes=""):
    return f"<table-cell {attributes}><p>{text}</p></table-cell>"


def sheet(*rows):
    return f'<spreadsheet><table name="名册">{"".join(rows)}</table></spreadsheet>'


def test_text_is_what_a_person_sees():
    merged = cell("姓名", 'number-columns-spanned="2"')
    data = document(f"""<text><tracked-changes><p>删去</p></tracked-changes><h>情况<s/>说明</h>
    <list><p>工资<span style-name="struck">4200</span>5200<span style-name="hidden">9</span><annotation><p>请复核</p>
    </annotation><frame><text-box><p>附注</p></text-box></frame></p></list>
    <table style-name="page"><table-row>{merged}<covered-table-cell/>{cell("林晓禾")}</table-row></table></text>""")
    assert [(b.type, b.text, b.at.cell, b.leaf) for b in seen(data).blocks] == [
        ("text", "情况 说明", None, 0),
        ("text", "工资5200", None, 0),
        ("mark", "4200", None, 0),
        ("mark", "请复核", None, 0),
        ("text", "附注", None, 0),
        ("cell", "姓名", "A1", 1),
        ("cell", "林晓禾", "C1", 1),
    ]
    assert problems(data) == ["hidden_text"]


def test_cells_are_repeated_and_never_rounded():
    values = [
        cell("5,200.13", 'value-type="float" value="5200.125" number-columns-repeated="2"'),
        cell("2025.10", 'value-type="float" value="2025.1"'),
        cell("007", 'value-type="float" value="7"'),
        cell("25/7/1", 'value-type="date" date-value="2025-07-01"'),
    ]
    empty = '<table-row number-rows-repeated="1000000"><table-cell number-columns-repeated="16384"/></table-row>'
    data = document(sheet(f'<table-row visibility="filter">{"".join(values)}</table-row>', empty))
    assert cells(data) == {"A1": "5200.125", "B1": "5200.125", "C1": "2025.10", "D1": "007", "E1": "2025-07-01"}
    assert problems(data) == ["hidden_cells"]


def test_what_is_refused():
    endless = sheet(f'<table-row number-rows-repeated="999999999">{cell(1)}</table-row>')
    locked = document("", {"META-INF/manifest.xml": "<manifest><encryption-data/></manifest>", "content.xml": "?"})
    refused = document(endless), locked, document("<presentation/>")
    assert [problems(data) for data in refused] == [["too_large"], ["password"], ["unsupported"]]
    assert inside(locked) == {}


def test_an_embedded_sheet_and_a_pasted_picture():
    frames = '<frame><object href="./Object 1"/><image href="preview"/></frame><frame><image href="b.png"/></frame>'
    inner = content(sheet(f"<table-row>{cell('林晓禾')}</table-row>"))
    data = document(f"<text><p>{frames}</p></text>", {"Object 1/content.xml": inner, "preview": "?", "b.png": LOGO})
    assert (cells(inside(data)["a/Object 1"]), problems(data)) == ({"A1": "林晓禾"}, [])
    assert page_picture(data, Locator(picture=1)).shape == (20, 30, 3)
