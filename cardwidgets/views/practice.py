"""Endless practice, the closing tests and the Ging trainer."""

from cardwidgets.course.closing_test import ClosingTest
from cardwidgets.course.practice import Practice
from cardwidgets.ging.trainer.chart import TrainerChart
from cardwidgets.ging.trainer.panel import Trainer
from cardwidgets.ging.trainer.rush_and_daily import DailySet, Rush

__all__ = ["ClosingTest", "DailySet", "Practice", "Rush", "Trainer", "TrainerChart"]
