"""Text from the bytes of a file, as people save them."""

import codecs

# UTF-32's little-endian mark starts with UTF-16's, so it is tried first.
_MARKED = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)


def decode(data: bytes) -> str:
    """Read UTF-8, Unicode with a byte order mark, or else Windows-1251. Lines end in `\\n`.

    Never fails: bytes that mean nothing become U+FFFD, for the caller's parser to refuse.
    """
    return _characters(data).replace("\r\n", "\n").replace("\r", "\n")


def _characters(data: bytes) -> str:
    for mark, encoding in _MARKED:
        if data.startswith(mark):
            return data.decode(encoding, errors="replace")
    text = data.decode("utf-8", errors="replace")
    # Windows-1251 is almost never valid UTF-8, so mostly valid text is UTF-8 with some damage.
    damaged = text.count("\ufffd") - data.count("\ufffd".encode())
    sound = sum(not char.isascii() for char in text) - damaged
    return text if sound >= 2 * damaged else data.decode("cp1251", errors="replace")
