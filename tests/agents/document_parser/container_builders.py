"""Builds small files that hold other files."""

import io
import struct
import zlib
from email.message import EmailMessage

import pypdf

_END, _NONE = 0xFFFFFFFE, 0xFFFFFFFF


def pdf(attachments, words=""):
    writer = pypdf.PdfWriter()
    page, name = writer.add_blank_page(600, 100), pypdf.generic.NameObject
    font = {name("/Type"): name("/Font"), name("/Subtype"): name("/Type1"), name("/BaseFont"): name("/Helvetica")}
    fonts = pypdf.generic.DictionaryObject({name("/F"): pypdf.generic.DictionaryObject(font)})
    page[name("/Resources")] = pypdf.generic.DictionaryObject({name("/Font"): fonts})
    (content := pypdf.generic.ContentStream(None, writer)).set_data(f"BT /F 14 Tf 20 40 Td ({words}) Tj ET".encode())
    page.replace_contents(content)
    for file, data in attachments.items():
        writer.add_attachment(file, data)
    writer.write(buffer := io.BytesIO())
    return buffer.getvalue()


def mail(body, attachments, subtype="plain"):
    message = EmailMessage()
    message["From"], message["Subject"] = "lin@example.com", "申报材料"
    message.set_content(body, subtype)
    for name, data in attachments.items():
        message.add_attachment(data, "application", "octet-stream", filename=name, cid=f"<{len(data)}>")
    return message


def rar(members):
    """Version 4, uncompressed."""

    def block(kind, flags, body):
        header = struct.pack("<BHH", kind, flags, 7 + len(body)) + body
        return struct.pack("<H", zlib.crc32(header) & 0xFFFF) + header

    blocks = [b"Rar!\x1a\x07\x00", block(0x73, 0, bytes(6))]
    for name, data in ((name.encode(), data) for name, data in members.items()):
        fields = struct.pack("<IIBIIBBHI", len(data), len(data), 3, zlib.crc32(data), 0, 29, 0x30, len(name), 0o100644)
        blocks += [block(0x74, 0x8200, fields + name), data]
    return b"".join([*blocks, block(0x7B, 0x4000, b"")])


def seven_zip(name, data):
    """One uncompressed file, of under 128 bytes."""
    size, written = bytes([len(data)]), b"\0" + f"{name}\0".encode("utf-16-le")
    packed, folder = b"\6\0\1\x09" + size + b"\0", b"\7\x0b\1\0\1\1\0\x0c" + size + b"\0"
    checksum = b"\x08\x0a\1" + struct.pack("<I", zlib.crc32(data)) + b"\0"
    header = b"\1\4" + packed + folder + checksum + b"\0\5\1\x11" + bytes([len(written)]) + written + b"\0\0"
    start = struct.pack("<QQI", len(data), len(header), zlib.crc32(header))
    return b"7z\xbc\xaf\x27\x1c\0\4" + struct.pack("<I", zlib.crc32(start)) + start + data + header


def compound(tree):
    """An OLE file of under 60 KB. A dictionary is a storage, and bytes are a stream."""
    entries, small, large, small_table, table = [], bytearray(), bytearray(), [], []

    def stored(data, area, chains, size):
        first, count = len(chains), -(-len(data) // size)
        chains += [*range(first + 1, first + count), _END]
        area += data.ljust(max(count, 1) * size, b"\0")
        return first

    def add(children):
        following = _NONE
        for name, content in children.items():
            if isinstance(content, dict):
                entries.append((name, 1, following, add(content), 0, 0))
            else:
                place = (small, small_table, 64) if len(content) < 4096 else (large, table, 512)
                entries.append((name, 2, following, _NONE, stored(content, *place), len(content)))
            following = len(entries)
        return following

    def packed(numbers, length):
        return struct.pack(f"<{len(numbers)}I", *numbers).ljust(length, b"\xff")

    root = "Root Entry", 5, _NONE, add(tree), stored(bytes(small), large, table, 512), len(small)
    directory = b"".join(
        struct.pack("<64sHBBIII36xIQ", name.encode("utf-16-le"), 2 * len(name) + 2, kind, 1, _NONE, *rest)
        for name, kind, *rest in [root, *entries]
    )
    starts = [stored(part, large, table, 512) for part in (directory, packed(small_table, 1024))]
    fields = 0x3E, 3, 0xFFFE, 9, 6, 1, starts[0], 0, 4096, starts[1], 2, _END, 0
    header = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + struct.pack("<16x5H10x8I", *fields) + packed([len(table)], 436)
    return header + large + packed([*table, 0xFFFFFFFD], 512)
