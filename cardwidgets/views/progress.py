"""The start page and the progress page."""

from cardwidgets.avinas.first_card import FirstCard
from cardwidgets.course.start.backup import Backup
from cardwidgets.course.start.course_map import CourseMap
from cardwidgets.course.start.learners import Learners
from cardwidgets.course.start.progress_report import ProgressReport
from cardwidgets.course.start.welcome import Welcome

__all__ = ["Backup", "CourseMap", "FirstCard", "Learners", "ProgressReport", "Welcome"]
