"""The start page and the progress page."""

from cardwidgets.views.progress.backup import Backup
from cardwidgets.views.progress.course_map import CourseMap
from cardwidgets.views.progress.learners import Learners
from cardwidgets.views.progress.report import ProgressReport
from cardwidgets.views.progress.welcome import Welcome

__all__ = ["Backup", "CourseMap", "Learners", "ProgressReport", "Welcome"]
