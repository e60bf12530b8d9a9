import pytest

from cardwidgets.classroom.classes import (
    FIRST_CLASS,
    all_classes,
    class_with_id,
    find_class,
    make_class,
)
from cardwidgets.classroom.marks.decisions import kept_class_list
from cardwidgets.errors import UserError
from cardwidgets.files import write_whole


def test_the_folders_of_named_rooms_are_classes(home):
    write_whole(home / "classroom/class-list.txt", b"Ona Usual\n")
    write_whole(home / "classroom/rooms/7b/class-list.txt", b"Rimas Seventh\n")
    for name in ("main", "7b", "8а"):
        (home / "rooms" / name).mkdir(parents=True)
    assert [each.name for each in all_classes()] == ["My class", "7b", "8а"]
    assert kept_class_list(find_class("main")).pupils() == ("Ona Usual",)
    assert kept_class_list(find_class("7B")).pupils() == ("Rimas Seventh",)
    assert kept_class_list(find_class("8А")) is None


def test_a_renamed_class_keeps_its_id_and_frees_its_name(home):
    seventh = make_class(" 7 B ")
    assert seventh.name == "7 B"
    seventh.rename("8 B")
    newcomers = make_class("7 B")
    assert (find_class("8-b"), find_class("7 b")) == (seventh, newcomers)
    assert all_classes() == [FIRST_CLASS, newcomers, seventh]
    assert class_with_id(seventh.id) == seventh and class_with_id("../rooms") is None


@pytest.mark.parametrize(("name", "why"), [("7 b", "already"), ("?", "a letter"), (" ", "Type")])
def test_a_name_must_tell_a_class_from_the_others(home, name, why):
    make_class("7 B")
    with pytest.raises(UserError, match=why):
        make_class(name)
    assert len(all_classes()) == 2
