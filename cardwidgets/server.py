"""The course in a Jupyter server: its settings, and the learner's copy of the lessons."""

from cardwidgets.hosts.jupyter.config import Course, configure, jupyter_home, use_course_files

__all__ = ["Course", "configure", "jupyter_home", "use_course_files"]
