import io
from contextlib import suppress
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardwidgets.classroom.lists.class_lists import ClassList
from cardwidgets.classroom.lists.rows import read_table
from cardwidgets.errors import UserError
from tests.classes import read_class_list

NAMES = ("Иванов Пётр", "Ли Анна", "Орлова Юля")
LAYOUTS = [
    "Иванов Пётр\nЛи Анна\nОрлова Юля",
    "7Б\n\n1. Иванов Пётр\n2) Ли Анна\n\n3 Орлова  Юля\n",
    "Список класса\nИванов,Пётр\nЛи,Анна\nОрлова,Юля\n",
    "Список 7Б,,\n,,\n№,Фамилия,Имя\n1,Иванов,Пётр\n2,Ли,Анна\n,,\n3,Орлова,Юля\nИтого,3,\n",
    "№ п/п,Ф.И.О.,Пол,Имя родителя\n1,Иванов Пётр,м,Олег\n2,Ли Анна,ж,Ян\n3,Орлова Юля,ж,\n",
    "1,Иванов Пётр,7Б,p@example.org\n2,Ли Анна,7Б,\n3,Орлова Юля,7Б,\n",
    "Email,Last name,First name\nx@example.org,Иванов,Пётр\n,Ли,Анна\n,Орлова,Юля\n",
    "Pupil's name\nИванов,Пётр\nЛи,Анна\nОрлова,Юля\n",
    "sep=,\nName,Mark\nИванов Пётр,5\nName,Mark\nЛи Анна,4\nОрлова Юля,5\n",
    "Математика\n1,Иванов Пётр\n2,Ли Анна\n3,Орлова Юля",
    "Иванов Пётр,5,7 класс\nЛи Анна\nОрлова Юля",
    "№,ФИО\n#REF!,Иванов Пётр\n2,Ли Анна\n3,Орлова Юля",
    "Иванов Пётр, Ли Анна, Орлова Юля",
    ",Иванов,Пётр\n2,Ли,Анна\n3,Орлова,Юля",
]


@pytest.mark.parametrize("layout", LAYOUTS, ids=range(len(LAYOUTS)))
def test_a_list_loads_as_teachers_save_it(layout):
    for separator in ",;\t":
        for encoding in ("utf-8", "utf-8-sig", "cp1251", "utf-16"):
            data = layout.replace(",", separator).replace("\n", "\r\n").encode(encoding)
            assert read_class_list(data) == NAMES, (separator, encoding)


def test_the_sample_loads():
    assert (
        read_class_list((Path(__file__).parents[3] / "samples/class-list.csv").read_bytes())[:3]
        == NAMES
    )


@pytest.mark.parametrize(
    "names",
    [("=1+1", "<b>", "Ann Lee"), ("<b>", "=1+1"), ("Pupil 1", "Pupil 2"), ("Ann",), ("Ann", "Ann")],
)
def test_an_odd_name_is_still_a_name(names):
    assert read_class_list("\n".join(names).encode()) == names


def test_a_quoted_comma_stays_in_its_name():
    assert read_class_list(b'"Lee, Ann";5\n"Ray, Bo";4\n') == ("Lee, Ann", "Ray, Bo")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"\n;;\n", "no names"),
        (b"Name\n", "no names"),
        (b"PK\x03\x04", "as CSV"),
        (b"\x89PNG\0\0", "not a class list"),
        (b'Ann\n"Bo\nCy\n', "quotation mark in row 2"),
        (b"Name\nAnn\n" + b"o" * 101, "Row 3"),
        (b"Ann\n" * 1001, "at most 1000"),
        (b"A" * 1_000_001, "too large"),
    ],
    ids=range(8),
)
def test_what_is_no_list_is_told_why(data, cause):
    with pytest.raises(UserError, match=cause):
        read_class_list(data)


PIECES = st.sampled_from([*',;\t\n\r" #', "Name", "ФИО", "Ann", "7B", "1.", "class", "\u2028"])


@given(st.binary() | st.lists(PIECES | st.text(max_size=2)).map("".join).map(str.encode))
def test_any_bytes_give_names_or_our_own_error(data):
    with suppress(UserError):
        assert all(name and name == name.strip() for name in read_class_list(data))


EXPORTS = {
    "Moodle": (
        "First name,Last name,ID number,Institution,Email address,Quiz: Name that card (Real)\n"
        "Ann,Lee,7,North,a@x.org,5\nBo,Ray,8,South,b@x.org,-",
        {"Ann Lee": ["7", "a@x.org"], "Bo Ray": ["8", "b@x.org"]},
    ),
    "Moodle in Russian": (
        "Имя,Фамилия,Индивидуальный номер,Адрес электронной почты,Группы\nЯн,Ли,7,a@x.org,7Б",
        {"Ян Ли": ["7", "a@x.org"]},
    ),
    "Canvas": (
        "Student,ID,SIS Login ID,Section,Essay (7)\n,,,,Manual Posting\n  Points Possible,,,,5\n"
        '"Lee, Ann",41,ann,7B,2\n"Student, Test",99,f00,7B,',
        {"Lee, Ann": ["41", "ann"]},
    ),
    "Google Classroom": (
        "Last Name,First Name,Email Address,Map\nDate,,,Oct 2\nPoints,,,20\nDate,Ann,a@x.org,9",
        {"Date Ann": ["a@x.org"]},
    ),
    "Teams": (
        "1. Summary\nMeeting title\tGing, again\n\n2. Participants\nName\tJoin\tEmail\tRole\n"
        "Jo Berg\t8:59\tj@x.org\tOrganizer\nAnn Lee\t9:00\ta@x.org\tAttendee\n\n"
        "3. Meeting Engagement\nName\tEngagement Type\nAnn Lee\tRaised hand",
        {"Ann Lee": ["a@x.org"]},
    ),
    "older Teams": (
        "Full Name\tUser Action\tTimestamp\nAnn Lee\tJoined\t9:00\nAnn Lee\tLeft\t9:45",
        {"Ann Lee": []},
    ),
    "a row for each task": (
        "Full Name,Email Address,Task\nAnn Lee,a@x.org,Map\nAnn Lee,a@x.org,Essay",
        {"Ann Lee": ["a@x.org"]},
    ),
    "Lithuanian": (
        "7B klasės sąrašas\nEil. Nr.;Mokinio pavardė;Mokinio vardas;El. paštas;Mamos vardas\n"
        "1;Žukas;Rokas;r@x.org;Eglė\nIš viso;1",
        {"Žukas Rokas": ["r@x.org"]},
    ),
    "German": ("Name;Vorname\nLee;Ann", {"Lee Ann": []}),
    "a parent first": (
        "Name (parent),Pupil,Parent e-mail\nJo Lee,Ann Lee,j@x.org",
        {"Ann Lee": []},
    ),
    "a title like a heading": (
        "Pupils\nSurname,Name\nLee,Ann\nRay,Bo",
        {"Lee Ann": [], "Ray Bo": []},
    ),
    "a pupil like a title": ("Tom List\nКлассон Ян", {"Tom List": [], "Классон Ян": []}),
    "pasted": (
        "Lee, Ann\ta@x.org\nRay, Bo\tb@x.org",
        {"Lee, Ann": ["a@x.org"], "Ray, Bo": ["b@x.org"]},
    ),
}


@pytest.mark.parametrize("source", EXPORTS)
def test_an_export_gives_its_pupils_with_their_ids(source):
    text, expected = EXPORTS[source]
    for encoding in ("utf-8", "utf-16"):
        pupils = read_class_list(text.encode(encoding))
        assert [(pupil, pupil.identifiers) for pupil in pupils] == list(expected.items())


@pytest.mark.parametrize(
    "text",
    [
        "Name;Imię\nLee;Ann\nRay;Bo",
        "Name;Voornaam\nde Vries;Ann\nvan Dam;Bo",
        "identifier,github_id,name\nAnn Lee,1,\nBo Ray,2,Bo",
        "Parent,Kid\nJo,Ann\nDi,Bo",
        "Parent name,Email\nJo Lee,j@x.org",
        "Ученик,,Родитель,\nФамилия,Имя,Фамилия,Имя\nЛи,Ян,Ли,Ия\nКим,Лев,Ким,Ада",
        ",Parents\nClass,Name\n7B,Jo Lee\n7B,Di Ray",
        "Ann Lee,Jo Lee\nBo Ray,Di Ray",
        "Lee,Ann,Jo\nRay,Bo,Di",
    ],
)
def test_columns_that_are_not_clear_are_asked_about(text):
    with pytest.raises(UserError, match="not clear which"):
        read_class_list(text.encode())


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("Inés Muñoz", "cp1252"), ("Chloé Lefèvre", "cp1252"), ("Eglė Žukauskaitė", "cp1257")],
)
def test_excels_code_pages_are_read_and_the_teacher_can_overrule_the_guess(name, encoding):
    class_list = ClassList(read_table(f"Name\r\n{name}\r\nAnn Lee".encode(encoding)))
    assert class_list.pupils()[0] == class_list.choosing(code_page=encoding).pupils()[0] == name
    assert class_list.choosing(code_page="cp1251").pupils()[0] == name.encode(encoding).decode(
        "cp1251"
    )


@pytest.mark.parametrize("cover", [False, True])
def test_a_workbook_gives_the_sheet_that_was_open_unless_it_is_a_cover(cover):
    book = openpyxl.Workbook()
    book.active.append(["Our school"])
    sheet = book.create_sheet("7B")
    if not cover:
        book.active.append(["Name"])
        book.active = sheet
    for row in (
        ["Class 7B"],
        [],
        [None, "Name", "ID"],
        [None, "Ann Lee", 1001],
        [None, "Ann Lee", "02"],
    ):
        sheet.append(row)
    book.save(saved := io.BytesIO())
    class_list = ClassList(read_table(saved.getvalue()))
    assert [pupil.label for pupil in class_list.pupils()] == ["Ann Lee (1001)", "Ann Lee (02)"]
    assert (class_list.table.sheet, class_list.lines[-1].row.number) == ("7B", 5)
