"""What notebooks import as `cardwidgets.exercise` and `cardwidgets.question`."""

from cardwidgets.exercises import exercise_panel, question_panel
from cardwidgets.hosts.cells import for_cells

exercise = for_cells(exercise_panel.exercise)
question = for_cells(question_panel.question)
