"""Endless practice, the closing tests and the Ging trainer."""

from cardwidgets.course import closing_test, practice
from cardwidgets.ging.trainer import chart, rush_and_daily
from cardwidgets.ging.trainer import panel as ging_trainer
from cardwidgets.hosts.cells import for_cells

ClosingTest = for_cells(closing_test.ClosingTest)
DailySet = for_cells(rush_and_daily.DailySet)
Practice = for_cells(practice.Practice)
Rush = for_cells(rush_and_daily.Rush)
Trainer = for_cells(ging_trainer.Trainer)
TrainerChart = for_cells(chart.TrainerChart)

__all__ = ["ClosingTest", "DailySet", "Practice", "Rush", "Trainer", "TrainerChart"]
