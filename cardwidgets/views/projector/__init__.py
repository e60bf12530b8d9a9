"""For the front of a classroom: a numbered deal, and a class code."""

from cardwidgets.views.projector.board import on_the_board
from cardwidgets.views.projector.projector import Projector

__all__ = ["Projector", "on_the_board"]
