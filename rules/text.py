"""Text from the bytes of a file, as people save them."""

from collections.abc import Collection

CYRILLIC = ("cp1251",)
WINDOWS = (*CYRILLIC, "cp1252", "cp1257")
"""The code pages in which Excel and Notepad save Russian, Western and Baltic text."""

_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")


def encoding_of(data: bytes, code_pages: Collection[str] = WINDOWS) -> str:
    """A form of Unicode, or the likeliest of `code_pages`. A word or two can be misjudged."""
    import chardet  # Here, since it takes longer to import than all the rules.

    found = chardet.detect_all(
        data,
        ignore_threshold=True,
        include_encodings=[*_UNICODE, *code_pages],
        no_match_encoding=next(iter(code_pages), "utf-8"),
        compat_names=False,
        max_bytes=2_000_000,
    )
    # Western names with a few accents score a tie, which chardet gives to another code page.
    for each in found:  # It also rates "Muñoz" a little below the Central European "Muńoz".
        each["confidence"] *= 0.7 if each["encoding"] == "cp1250" else 1
    likeliest = max(found, key=lambda each: (each["confidence"], each["encoding"] == "cp1252"))
    return likeliest["encoding"] or "utf-8"


def decode(data: bytes, code_pages: Collection[str] = WINDOWS) -> str:
    """Lines end in `\\n`. Bytes that mean nothing become U+FFFD, for the caller to refuse."""
    text = data.decode(encoding_of(data, code_pages), errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")
