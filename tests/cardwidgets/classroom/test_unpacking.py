import pytest

from cardwidgets import unpacking
from cardwidgets.classroom import HandIns
from cardwidgets.classroom.marks.hand_ins import in_folder
from cardwidgets.errors import UserError
from rules.steps import finish
from tests.classes import add, export, zipped


def names(hand_ins):
    return sorted(each.name for each in hand_ins.each())


def added(data):
    hand_ins = HandIns()
    add(hand_ins, "all.zip", data)
    return hand_ins


def test_a_zip_is_read_whole_with_the_zips_in_it():
    files = {
        "7B/Ann/quiz/a.json": export("Ann"),
        "../Bo\\b.json": export("Bo"),
        "Cy/mine.ZIP": zipped({"c.json": export("Cy")}),
        "Di/essay.docx": zipped({"word/document.xml": b""}),
        "__MACOSX/7B/._a.json": b"\0",
        "7B/Thumbs.db": b"\0",
    }
    hand_ins = added(zipped(files))
    add(hand_ins, "all.zip", zipped(files))
    assert names(hand_ins) == ["Ann", "Bo", "Cy"]
    assert [problem.file for problem in hand_ins.problems] == ["all.zip/Di/essay.docx"]


@pytest.mark.parametrize("encoding", ["cp866", "utf-8"])
def test_names_in_a_zip_from_windows_or_macos_are_readable(encoding):
    name = "Иванов Пётр/работа.txt".encode(encoding)
    data = zipped({"x" * len(name): b"?"}).replace(b"x" * len(name), name)
    assert added(data).problems[0].file == "all.zip/Иванов Пётр/работа.txt"


def test_a_folder_is_read_at_any_depth_and_a_link_back_does_no_harm(tmp_path):
    deep = tmp_path / "in/a/b/c/d"
    deep.mkdir(parents=True)
    (deep / "ann.json").write_bytes(export("Ann"))
    (deep / "more.zip").write_bytes(zipped({"bo.json": export("Bo")}))
    (deep / "up").symlink_to(tmp_path / "in")
    hand_ins = HandIns()
    finish(hand_ins.reading([in_folder(tmp_path / "in")]))
    assert (names(hand_ins), hand_ins.problems) == (["Ann", "Bo"], [])


def nested(depth):
    return zipped({"in.zip": nested(depth - 1)}) if depth else zipped({"a.json": export("Ann")})


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (nested(0)[:-30], "damaged"),
        (nested(0)[:60] + b"\xff" * 9 + nested(0)[69:], "damaged"),
        (nested(3), "inside too many"),
        (zipped({"a.json": export("Ann"), **{f"{n}": b"" for n in range(5000)}}), "too many files"),
    ],
    ids=range(4),
)
def test_a_bad_zip_is_told_why(data, cause):
    hand_ins = added(data)
    (problem,) = hand_ins.problems
    assert cause in problem.reason
    assert not hand_ins.files


def test_too_much_is_refused_before_anything_is_read(tmp_path, monkeypatch):
    monkeypatch.setattr(unpacking, "MAX_UNPACKED_BYTES", 2_000_000)
    inner = zipped({"b": bytes(1_500_000)})
    (tmp_path / "all.zip").write_bytes(
        zipped({"a.json": export("Ann"), "b.zip": inner, "c.zip": inner})
    )
    hand_ins = HandIns()
    with pytest.raises(UserError, match="2 MB unpacked"):
        finish(hand_ins.reading([in_folder(tmp_path / "all.zip")]))
    assert not hand_ins.files
