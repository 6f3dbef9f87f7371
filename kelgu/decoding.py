"""Text from a file as people really save it."""

import codecs

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def decode(data: bytes | str) -> str:
    """Read UTF-8, UTF-16, UTF-32 or a Western code page; drop the byte-order mark; end lines with LF."""
    text = data if isinstance(data, str) else _guess(bytes(data))
    # DOS editors end a file with Ctrl-Z.
    return text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def _guess(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    # Without a mark, UTF-16 shows itself by the zero half of each Latin letter.
    head = data[:400]
    for encoding, halves in (("utf-16-le", head[1::2]), ("utf-16-be", head[::2])):
        if halves.count(0) * 2 > len(halves):
            return data.decode(encoding, "replace")
    for encoding in ("utf-8", "cp1252"):
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    return data.decode("latin-1")
