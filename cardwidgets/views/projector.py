"""For the front of a classroom: a numbered deal, a class code and a link."""

from cardwidgets.classroom.projector.class_code import on_the_board
from cardwidgets.classroom.projector.links import BoardLink
from cardwidgets.classroom.projector.projector import Projector

__all__ = ["BoardLink", "Projector", "on_the_board"]
