"""Reads what was said back into the catalogue's sentences and their fields."""

import re
from functools import cache
from string import Formatter

from cardwidgets.language import card_label, speaking
from rules.avinas import PACK
from tools.messages import read_catalogue, source_messages

CATALOGUE = "avinas.coach.wording"
CARD = r"(?:10|[789JQKAВДКТ])[♣♠♥♦]"
FIELDS = {
    "score": "[^.]+",
    "card": CARD,
    "kept": CARD,
    "idea": "[^“”«»]+",
    "loss": r"\S+\s±\s[\d.,]+",
}
NUMBERS = ("n", "own", "of", "target", "length")


def forms(text):
    return (text,) if isinstance(text, str) else tuple(text)


def pattern(form):
    def field(name):
        shape = r"\d+" if name in NUMBERS else FIELDS.get(name, "[^.,:()]+")
        return f"(?P<{name}>{shape})" if name else ""

    parts = (re.escape(text) + field(name) for text, name, _, _ in Formatter().parse(form))
    return re.compile("".join(parts) + "(?: |$)")


ENGLISH = {forms(m.id)[0]: forms(m.id) for m in source_messages()[CATALOGUE] if m.id}
RUSSIAN = {forms(m.id)[0]: forms(m.string) for m in read_catalogue("ru", CATALOGUE) if m.id}
PATTERNS = {
    language: {key: [pattern(form) for form in texts] for key, texts in catalogue.items()}
    for language, catalogue in (("en", ENGLISH), ("ru", RUSSIAN))
}


@cache
def cards(language):
    with speaking(language):
        return {card_label(card): card for card in PACK}


def first_sentence(text, language, keys):
    found = [(m, key) for key in keys for p in PATTERNS[language][key] if (m := p.match(text))]
    assert found, f"not a sentence of the catalogue: {text!r}"
    match, key = max(found, key=lambda each: (each[0].end(), len(each[1])))
    fields = {
        name: int(value) if name in NUMBERS else cards(language).get(value, value)
        for name, value in match.groupdict().items()
    }
    return key, fields, text[match.end() :]


@cache
def read(english, russian):
    """Each sentence and its fields. The Russian must name the same cards and figures."""
    said = []
    while english:
        key, fields, english = first_sentence(english, "en", ENGLISH)
        _, translated, russian = first_sentence(russian, "ru", [key])
        for name in {"card", "kept", *NUMBERS} & set(fields):
            assert translated[name] == fields[name], key
        said.append((key, fields))
        for name in {"idea", "who", "event"} & set(fields):
            said += read(fields[name], translated[name])
    assert not russian
    return said
