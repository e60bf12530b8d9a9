"""The start page and the progress page."""

from cardwidgets.views.progress.backup import Backup
from cardwidgets.views.progress.course_map import CourseMap
from cardwidgets.views.progress.first_card import FirstCard
from cardwidgets.views.progress.learners import Learners
from cardwidgets.views.progress.report import ProgressReport
from cardwidgets.views.progress.welcome import Welcome

__all__ = ["Backup", "CourseMap", "FirstCard", "Learners", "ProgressReport", "Welcome"]
