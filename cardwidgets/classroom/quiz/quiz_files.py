"""A quiz as a file, and as a word that fits in a link: a version, a dot, and the file packed."""

import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode

from cardwidgets import formats
from cardwidgets.classroom.quiz.codes import parse_code
from cardwidgets.classroom.quiz.quizzes import Quiz
from cardwidgets.errors import UserError
from cardwidgets.exercises import format_task, parse_task
from cardwidgets.exercises.question import Question
from cardwidgets.files import file_name
from cardwidgets.language import _, user_error
from cardwidgets.wording.errors import EXPECTED, complaint
from rules.text import CYRILLIC, decode

MAX_QUIZ_BYTES = 200_000
MAX_PACKED = 8000

_HEADING = re.compile(r"cardschool\s+quiz\s+([0-9]{1,6})", re.IGNORECASE)
_SETTING = re.compile(r"(title|code|tag)\s*:(.*)", re.IGNORECASE)


def write_quiz(quiz: Quiz) -> str:
    # The oldest version that can hold it, for pupils who have not upgraded.
    version = 3 if any(isinstance(task, Question) for task in quiz.own) else 2 if quiz.tag else 1
    lines = [
        f"cardschool quiz {version}",
        quiz.title and f"title: {quiz.title}",
        f"code: {quiz.code}" if quiz.code else "",
        quiz.tag and f"tag: {quiz.tag}",
        *map(format_task, quiz.own),
    ]
    return "".join(f"{line}\n" for line in lines if line)


def read_quiz(data: bytes | None) -> Quiz:
    """The quiz in a file. Anything else raises a UserError that names the line and the cause."""
    if data is None or len(data) > MAX_QUIZ_BYTES:  # An upload that large is not even sent.
        raise user_error("This file is too large to be a quiz file.")
    lines = [
        (number, text)
        for number, line in enumerate(decode(data, CYRILLIC).split("\n"), 1)
        if (text := line.strip().strip("\ufeff\x1a")) and not text.startswith("#")
    ]
    heading = _HEADING.fullmatch(lines[0][1]) if lines else None
    if not heading:
        raise user_error("This is not a cardschool quiz file.")
    if int(heading[1]) > formats.QUIZ_FILE.version:
        raise user_error("This quiz is from a newer cardschool. Upgrade cardschool to use it.")
    code, own, settings = None, [], {}
    for number, text in lines[1:]:
        try:
            if not (setting := _SETTING.fullmatch(text)):
                own.append(parse_task(text))
            elif (name := setting[1].lower()) in settings:
                raise user_error("“{part}” is given twice.", part=name)
            else:
                settings[name] = setting[2]
                code = parse_code(setting[2]) if name == "code" else code
        except EXPECTED as error:
            raise user_error(
                "Line {line} of the quiz file: {reason}", line=number, reason=complaint(error)
            ) from None
    return Quiz(
        code, tuple(own), settings.get("title", ""), settings.get("tag", "").strip().upper()
    )


def kept_quiz(text: str | None) -> Quiz | None:
    """From what `write_quiz` gave, unless there is none or this release cannot read it."""
    try:
        return read_quiz((text or "").encode())
    except UserError:
        return None


def quiz_download(quiz: Quiz) -> tuple[str, bytes, str]:
    """Its name, content and type."""
    name = file_name(_("quiz"), quiz.title[:50], quiz.id, suffix=".txt")
    return name, write_quiz(quiz).encode("utf-8"), "text/plain"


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
        raise user_error(
            "This quiz's link is damaged or cut short. Ask your teacher for the whole link."
        )
    return read_quiz(data)


def _checked(text: str) -> str:
    if len(text) > MAX_PACKED:
        raise user_error("This quiz is too long for a link. Use the quiz file.")
    return text
