"""A class in a room: what the teacher sees and sends, and the question that all answer."""

from cardwidgets.classroom.live.question import class_question
from cardwidgets.classroom.live.remote import PlanRemote, Remote
from cardwidgets.classroom.live.watch import ClassWatch

__all__ = ["ClassWatch", "PlanRemote", "Remote", "class_question"]
