import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.text import CYRILLIC, WINDOWS, decode

NAMES = "Имя;Класс\nЁлкина Рёна;7«Б»\n"


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [("", "utf-8"), ("", "cp1251")]
    + [("\ufeff", name) for name in ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")],
)
def test_files_as_people_save_them(mark, encoding, newline):
    assert decode((mark + NAMES.replace("\n", newline)).encode(encoding)) == NAMES


@pytest.mark.parametrize("name", ["Я", "Рёна", "Пётр", "Лёня", "Фёдор", "Ann, Ян"])
def test_short_windows_text_is_not_taken_for_utf8(name):
    assert decode(f"{name}\r\n".encode("cp1251"), CYRILLIC) == f"{name}\n"


@pytest.mark.parametrize(
    ("names", "encoding"),
    [
        ("ФИО\nПётр\nЛи Анна\n", "cp1251"),
        ("Name\nMüller, Jörg\nRenée\n", "cp1252"),
        ("Vardas\nŽemaitė Rūta\nJonas Šimkus\n", "cp1257"),
    ],
)
def test_windows_code_pages_are_told_apart(names, encoding):
    assert decode(names.encode(encoding)) == names


def test_damage_stays_where_it_is():
    assert decode("Q♣ 10♥ 9♠".encode()[:-1]) == "Q♣ 10♥ 9\ufffd"
    assert decode("Q♣".encode("utf-16")[:-1]) == "Q\ufffd"
    assert decode(b"Ann \x98\n", CYRILLIC) == "Ann \ufffd\n"


@given(st.text(st.characters(codec="utf-8", exclude_characters="\0\r\ufeff")))
def test_utf8_is_always_read_as_it_is(text):
    assert decode(text.encode()) == text


@given(st.binary())
def test_any_bytes_give_text(data):
    assert "\r" not in decode(data)


def test_a_little_russian_among_much_english():
    text = "Name;Class\nAnn;7\nЯн;7\n"
    assert decode(text.encode("cp1251"), CYRILLIC) == text


def test_utf8_that_was_damaged_before_it_was_saved():
    assert decode("A\ufffdn".encode()) == "A\ufffdn"


@pytest.mark.parametrize(
    ("names", "encoding"),
    [("Inés Muñoz", "cp1252"), ("Chloé Lefèvre", "cp1252"), ("Łukasz Wiśniewski", "cp1250")],
)
def test_western_names_are_not_taken_for_central_european_ones(names, encoding):
    assert decode(names.encode(encoding), (*WINDOWS, "cp1250")) == names
