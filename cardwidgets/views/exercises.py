"""An exercise in a lesson, which notebooks import as `cardwidgets.exercise`."""

from cardwidgets.exercises import exercise_panel
from cardwidgets.hosts.cells import for_cells

exercise = for_cells(exercise_panel.exercise)
