"""Languages whose corner letters clash with English, each added only by its catalogue."""

import pytest
from babel.messages import Catalog, pofile

from cardwidgets import language
from cardwidgets.classroom.quiz.quiz_files import read_quiz
from cardwidgets.exercises import format_task, parse_task, parts
from cardwidgets.language import card_label, card_name, speaking
from cardwidgets.views.classroom import QuizMaker
from cardwidgets.views.tables import AvinasScorekeeper, Referee
from cardwidgets.wording import typed_cards
from cardwidgets.wording.typed_cards import read_cards, read_suit
from rules import NotationError, Suit, format_cards, parse_cards
from rules.cards import ALL_CARDS
from tests.driver import Driver

MESSAGES = [
    ("corner letters: jack, queen, king, ace", "J Q K A"),
    ("ranks", "seven eight nine ten jack queen king ace"),
    ("a card's name", "{rank} of {suit}"),
    (None, "{others} and {last}"),
    *((None, f"{suit}s|one={suit}") for suit in ("club", "spade", "heart", "diamond")),
    (None, parse_task("points | cards: A♠").title()),
]
CATALOGUES = {
    "de": "B D K A; Sieben Acht Neun Zehn Bube Dame König Ass; {suit}-{rank}; {others} und {last}; "
    "Kreuz; Pik; Herz|gen=Herzens; Karo; Augen zählen",
    "fr": "V D R A; sept huit neuf dix valet dame roi as; {rank} de {suit}; {others} et {last}; "
    "trèfle; pique; cœur; carreau; Compter les points",
    "hu": "A F K Á; hetes nyolcas kilences tízes alsó felső király ász; {suit} {rank}; "
    "{others} és {last}; treff; pikk; kőr; káró; Pontok",
    "lt": "B D K T; septynakė aštuonakė devynakė dešimtakė valetas dama karalius tūzas; "
    "{suit:gen} {rank}; {others} ir {last}; kryžiai|gen=kryžių; pikai|gen=pikų; "
    "širdys|gen=širdžių; būgnai|gen=būgnų; Akių skaičiavimas",
}


@pytest.fixture(autouse=True)
def more_languages(tmp_path, monkeypatch):
    for code, texts in CATALOGUES.items():
        catalogue = Catalog(locale=code, fuzzy=False)
        for (context, message), text in zip(MESSAGES, texts.split("; "), strict=True):
            catalogue.add(message, text, context=context)
        (tmp_path / code).mkdir()
        with (tmp_path / code / "common.po").open("wb") as file:
            pofile.write_po(file, catalogue)
    (tmp_path / "ru").mkdir()
    (tmp_path / "ru" / language.COMPILED).write_bytes(RUSSIAN)
    monkeypatch.setattr(language, "LOCALE", tmp_path)
    for module in (language, parts):
        monkeypatch.setattr(module, "LANGUAGES", ("en", *CATALOGUES, "ru"))
    forget()
    yield
    forget()


RUSSIAN = language.compile_catalogues("ru")


def forget():
    for remembering in (language._translations, parts._meanings, typed_cards._vocabulary):
        remembering.cache_clear()


@pytest.mark.parametrize("code", ["en", "ru", *CATALOGUES])
def test_what_a_language_shows_can_be_typed(code):
    with speaking(code):
        labels, names = " ".join(map(card_label, ALL_CARDS)), map(card_name, ALL_CARDS)
        assert read_cards(labels, code) == read_cards(", ".join(names), code) == ALL_CARDS
        assert [read_suit(str(language.suit_name(suit)), code) for suit in Suit] == list(Suit)


@pytest.mark.parametrize(
    ("code", "text", "cards"),
    [
        ("de", "D♠ B♦ K♥ d♦", "Q♠ J♦ K♥ Q♦"),
        ("de", "♠ A, K D; ♦ B", "A♠ K♠ Q♠ J♦"),
        ("de", "Pik Dame und Herz König Karo 10", "Q♠ K♥ 10♦"),
        ("de", "QD 10D KD", "Q♦ 10♦ K♦"),
        ("de", "Д♠, туз бубен", "Q♠ A♦"),
        ("fr", "as de cœur et R♣", "A♥ K♣"),
        ("hu", "A♠ Á♠", "J♠ A♠"),
        ("lt", "T♠ 10♠", "A♠ 10♠"),
        ("ru", "треф Д К пик Т, TH", "Q♣ K♣ A♠ 10♥"),
        ("en", "T♠ A♠ ♥ K; KD", "10♠ A♠ K♥ K♦"),
    ],
)
def test_a_language_outranks_english_and_still_takes_it(code, text, cards):
    assert format_cards(read_cards(text, code)) == cards


@pytest.mark.parametrize(("code", "text"), [("en", "D♠"), ("ru", "B♠"), ("de", "D♠ 10D")])
def test_letters_of_two_languages_are_not_mixed(code, text):
    with pytest.raises(NotationError):
        read_cards(text, code)


@pytest.mark.parametrize("page", ["en", "ru", *CATALOGUES])
def test_a_file_and_a_titled_line_mean_the_same_on_every_page(page):
    task = parse_task("points | cards: A♠ 10♠ Q♠ J♦")
    with speaking(page):
        assert parse_task(format_task(task)) == task
        assert read_quiz(b"cardschool quiz 1\npoints | cards: AS TS QS JD").own == (task,)
        for code in (*CATALOGUES, "ru"):
            assert parse_task(format_task(task, code), page) == task


def test_every_form_reads_the_pages_letters():
    with speaking("de"):
        referee, keeper, maker = map(Driver, (Referee(), AvinasScorekeeper(), QuizMaker()))
    referee.fill("line", "highest | trump: Herz | cards: D♠ B♦").click("line")
    assert "Answer: D♠" in referee.status
    referee.fill("question", "points").fill("cards", "D♠").click("card", "J♦").click("ask")
    assert "D♠ (3) + B♦ (2) = 5" in referee.status
    keeper.click("new").fill("cards", "♠ A K D B").click("enter")
    assert "with 20 card points" in keeper.status
    maker.click("build").fill("line", "points | cards: D♠ B♦").click("add_typed")
    assert maker.panel.named.own[-1].cards == parse_cards("Q♠ J♦")
