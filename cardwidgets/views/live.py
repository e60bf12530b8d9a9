"""A class in a room: what the teacher sees and sends, and the question that all answer."""

from cardwidgets.classroom.live import question, remote, watch
from cardwidgets.hosts.cells import for_cells

ClassWatch = for_cells(watch.ClassWatch)
PlanRemote = for_cells(remote.PlanRemote)
Remote = for_cells(remote.Remote)
class_question = for_cells(question.class_question)

__all__ = ["ClassWatch", "PlanRemote", "Remote", "class_question"]
