"""The start page and the progress page."""

from cardwidgets.avinas import first_card
from cardwidgets.course.start import backup, course_map, learners, progress_report, welcome
from cardwidgets.hosts.cells import for_cells
from cardwidgets.play.friends import open_tables

Backup = for_cells(backup.Backup)
CourseMap = for_cells(course_map.CourseMap)
FirstCard = for_cells(first_card.FirstCard)
Learners = for_cells(learners.Learners)
OpenTables = for_cells(open_tables.OpenTables)
ProgressReport = for_cells(progress_report.ProgressReport)
Welcome = for_cells(welcome.Welcome)

__all__ = [
    "Backup",
    "CourseMap",
    "FirstCard",
    "Learners",
    "OpenTables",
    "ProgressReport",
    "Welcome",
]
