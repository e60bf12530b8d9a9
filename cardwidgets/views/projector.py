"""For the front of a classroom: a numbered deal, a class code and a link."""

from cardwidgets.classroom.pictures import on_the_board
from cardwidgets.classroom.projector import links, projector
from cardwidgets.hosts.cells import for_cells

BoardLink = for_cells(links.BoardLink)
Projector = for_cells(projector.Projector)

__all__ = ["BoardLink", "Projector", "on_the_board"]
