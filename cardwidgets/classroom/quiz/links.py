"""A whole quiz as a word that fits in a link: a version, a dot, and the quiz file packed."""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode

from cardwidgets import formats
from cardwidgets.classroom.quiz.quizzes import MAX_QUIZ_BYTES, Quiz, read_quiz, write_quiz
from cardwidgets.errors import UserError
from cardwidgets.language import _

MAX_PACKED = 8000


def pack_quiz(quiz: Quiz) -> str:
    packed = urlsafe_b64encode(zlib.compress(write_quiz(quiz).encode(), 9)).decode().rstrip("=")
    return _checked(f"{formats.QUIZ_LINK.version}.{packed}")


def unpack_quiz(text: str) -> Quiz:
    version, dot, packed = _checked(text).partition(".")
    if dot and version.isdecimal() and len(version) < 4:
        formats.QUIZ_LINK.check(int(version))
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(urlsafe_b64decode(packed + "=="), MAX_QUIZ_BYTES)
    except (ValueError, zlib.error):
        data = b""
    # The end is reached only past zlib's checksum, so a link that was cut is never half a quiz.
    if version != str(formats.QUIZ_LINK.version) or not unpacker.eof:
        raise UserError(
            _("This quiz's link is damaged or cut short. Ask your teacher for the whole link.")
        )
    return read_quiz(data)


def _checked(text: str) -> str:
    if len(text) > MAX_PACKED:
        raise UserError(_("This quiz is too long for a link. Use the quiz file."))
    return text
