"""The words that class lists use, in any language, whatever the language of the page."""

import re
import unicodedata
from functools import lru_cache

from cardwidgets.classroom.lists.pupils import unaccented

_PUPIL = (
    r"(pupil|student|child|learner|participant)s?|уч(еник|ениц|ащ)\w*|обучающ\w+|ребен\w+"
    r"|студент\w*|участник\w*|mokin\w+|student(as|ai|o)|vaik(as|o)"
)
_FIRST = r"(first|given|fore) ?names?|vorname|prenom"
_LAST = r"(last|family|sur) ?names?|фамилия|pavarde|nachname"
_BARE = r"names?|имя|vardas|nom"
_MIDDLE = r"middle ?names?|patronymic|отчество"
_PART = f"({_FIRST}|{_LAST}|{_BARE}|{_MIDDLE})"

# A heading is matched whole, and without its word for a pupil, so a parent's column fits none.
_KINDS = {
    "first": _FIRST,
    "last": _LAST,
    "middle": _MIDDLE,
    "bare": _BARE,
    "full": rf"(full|display) ?names?|полное имя|ф ?и( ?о)?|{_PART}(( and| и| ir)? {_PART})+",
    "id": r"(sis user |user )?id( number)?|индивидуальныи номер|(id|identifikacinis) numeris"
    r"|(номер )?личн\w+ дел\w",
    "email": r"e ?mail( address)?|(адрес )?(эл|электронн\w+) почт\w|почта"
    r"|(el|elektronin\w+) past\w+( adresas)?",
    "username": r"user ?name|(sis )?login( id)?|логин|имя пользователя"
    r"|(naudotojo|vartotojo|prisijungimo) vardas",
    "other": r"identifier|идентификатор|identifikatorius|integration id|root account"
    r"|section|groups?|class|form|групп[аы]|класс|grupes?|klase",
    "role": r"roles?|рол[ьи]|vaidm(uo|enys)",
    "event": r"user action|деиствие пользователя",
}
NAME_KINDS = ("first", "last", "middle", "bare", "full")

PARENT = re.compile(
    r"\b(parent|guardian|mother|father|carer|contact|teacher)s?\b"
    r"|\b(родител|опекун|представител|учител|мать\b|матери|мам[аы]\b|отец|отца|пап[аы]\b)"
    r"|\b(tev(as|o|ai|u)|mam(a|os)|motin(a|os)|globej\w+|mokytoj\w+)\b"
)
STAFF = re.compile(
    r"(co )?organi[sz]er|(non editing )?teacher|manager|организатор|учитель|преподаватель"
    r"|ассистент.*|organizatorius|mokytoja?s?|destytoja?s?"
)
NO_PUPIL = re.compile(
    r"points( possible)?|date|(class|overall) average|student test|test student|дата|баллы"
    r"|среднии балл( \w+)?|data|taskai"
)
FOOTER = re.compile(r"(total|итого|всего|is viso|teacher|учитель|классныи руководитель)\b")
TITLE = re.compile(
    r"\b(class|register|roster|pupils|students|report|export(ed)?|класс[аы]?|список|группа"
    r"|журнал|отчет|klases?|sarasas)\b|^((list|form|year|grade|group|school|my|of|the) ?)+$"
)
NOT_NAMES = re.compile(r"yes|no|да|нет|taip|ne|(fe)?male|boy|girl|муж\w*|жен(скии)?|true|false")


@lru_cache(maxsize=4096)
def simplified(cell: str) -> str:
    """Its words, without case or accents; `й` becomes `и`."""
    text = unaccented(unicodedata.normalize("NFKC", cell).casefold())
    return " ".join(re.findall(r"[^\W_]+", re.sub(r"['’]s\b", "", text)))


@lru_cache(maxsize=4096)
def kind_of(heading: str) -> str:
    """What a column under this heading holds, or nothing if it is not known."""
    if PARENT.search(simplified(heading)) or re.fullmatch(r"#.+\?", heading):  # Such as #NAME?
        return ""
    words = simplified(re.sub(r"\(.*?\)", "", heading[:60]))
    if re.fullmatch(_PUPIL, words):
        return "full"
    words = re.sub(rf"^({_PUPIL}) ?(?=\w)\b|^(pupil|student)| (of (the )?)?({_PUPIL})$", "", words)
    return next((kind for kind, known in _KINDS.items() if re.fullmatch(known, words)), "")
