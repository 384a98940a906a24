from agents.document_parser.reader import page_picture, read
from samples.files import picture, zipped
from samples.page import Page, seal
from tests.helpers import MILL


def xml(name, content):
    return f'<{name} xmlns="http://www.ofdspec.org/2016">{content}</{name}>'.encode()


def text(words, x, y):
    steps = f"g {len(words) - 1} 5"
    code = f'<TextCode X="0" Y="5" DeltaX="{steps}">{words}</TextCode>'
    return f'<TextObject Boundary="{x} {y} 100 8" Size="5">{code}</TextObject>'


def page(content, template=""):
    return xml("Page", f"{template}<Content><Layer>{content}</Layer></Content>")


def ofd(content, stamps="", signed_value=b""):
    common = """<CommonData><PageArea><PhysicalBox>0 0 210 148</PhysicalBox></PageArea>
    <DocumentRes>Res.xml</DocumentRes><TemplatePage ID="9" BaseLoc="Tpl/Content.xml"/></CommonData>"""
    pages = '<Pages><Page ID="1" BaseLoc="P1/Content.xml"/><Page ID="2" BaseLoc="P2/Content.xml"/></Pages>'
    media = '<MultiMedias><MultiMedia ID="5"><MediaFile>SCAN.png</MediaFile></MultiMedia></MultiMedias>'
    body = "<DocBody><DocRoot>Doc/Document.xml</DocRoot><Signatures>Doc/Signs.xml</Signatures></DocBody>"
    return zipped(
        {
            "OFD.xml": xml("OFD", body),
            "Doc/Document.xml": xml("Document", common + pages),
            "Doc/Res.xml": xml("Res", media),
            "Doc/scan.png": picture(Page(y=40).prose("图片里的一行字").image.crop((80, 0, 480, 80)), "PNG"),
            "Doc/Tpl/Content.xml": page(text("姓名", 20, 20)),
            "Doc/P1/Content.xml": page(content, '<Template TemplateID="9"/>'),
            "Doc/P2/Content.xml": page(text("第二页", 20, 20)),
            "Doc/Signs.xml": xml("Signatures", '<Signature BaseLoc="S/Signature.xml"/>'),
            "Doc/S/Signature.xml": xml(
                "Signature", f"<SignedInfo>{stamps}</SignedInfo><SignedValue>v.dat</SignedValue>"
            ),
            "Doc/S/v.dat": signed_value,
        }
    )


def carried(content):
    return b"\x30\x80\x16\x03png\x04\x83" + len(content).to_bytes(3) + content + b"\x02\x01\x2a"


def seals(content, engine):
    return [block for block in read(content, engine).blocks if block.type == "seal"]


def test_text_templates_and_pictures(engine):
    content = ofd(text("陆明远", 50, 20) + '<ImageObject Boundary="20 60 80 16" ResourceID="5"/>')
    reading = read(content, engine)
    assert [(block.at.page, block.text, block.scanned) for block in reading.blocks] == [
        (1, "姓名", False), (1, "陆明远", False), (1, "图片里的一行字", True), (2, "第二页", False),
    ]  # fmt: skip
    assert reading.blocks[1].at.bbox.holds(57 / 210, 23 / 148)


def test_a_seal_inside_signature_data_is_read_and_drawn(engine):
    content = ofd("", '<StampAnnot PageRef="2" Boundary="100 60 42 42"/>', carried(picture(seal(MILL.name), "PNG")))
    [found] = seals(content, engine)
    assert (found.at.page, found.lettering.reads_as(MILL.name)) == (2, True)
    shown = page_picture(content, found.at)
    red, green, _ = shown[round(81 / 148 * shown.shape[0]), round(121 / 210 * shown.shape[1])]
    assert red > 200 > 100 > green


def test_the_slices_of_a_paging_seal_are_one_seal(engine):
    slices = "".join(f'<StampAnnot PageRef="{n + 1}" Boundary="170 60 42 42" Clip="{21 * n} 0 21 42"/>' for n in (0, 1))
    assert len(seals(ofd("", slices, carried(picture(seal(MILL.name), "PNG"))), engine)) == 1


def test_a_seal_with_no_picture_is_unknown_and_not_absent(engine):
    [found] = seals(ofd("", '<StampAnnot PageRef="1" Boundary="100 60 42 42"/>', b"\x30\x00"), engine)
    assert found.lettering.reads_as(MILL.name) is None
