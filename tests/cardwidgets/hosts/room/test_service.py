from cardwidgets.hosts.jupyter.lessons import shipped_lessons
from cardwidgets.hosts.room.service import RoomService


def test_the_teacher_starts_on_the_lesson_that_says_so_whatever_its_number(tmp_path):
    (tmp_path / "en").mkdir()
    for name, shipped in (("84-live", "88-live-class"), ("88-report", "87-class-report")):
        lesson = (shipped_lessons() / "en" / f"{shipped}.ipynb").read_bytes()
        (tmp_path / "en" / f"{name}.ipynb").write_bytes(lesson)
    assert RoomService(None, tmp_path, "en").teachers_page == "en/84-live"
