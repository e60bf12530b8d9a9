"""A class in a room: what the teacher sees and sends, and the question that all answer."""

from cardwidgets.classroom.live import plan, question, remote, watch
from cardwidgets.hosts.cells import for_cells

ClassWatch = for_cells(watch.ClassWatch)
ExitQuiz = for_cells(plan.ExitQuiz)
PlanRemote = for_cells(plan.PlanRemote)
Remote = for_cells(remote.Remote)
class_question = for_cells(question.class_question)

__all__ = ["ClassWatch", "ExitQuiz", "PlanRemote", "Remote", "class_question"]
