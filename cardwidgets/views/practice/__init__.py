"""Endless practice, the closing tests and the Ging trainer."""

from cardwidgets.views.practice.closing_test import ClosingTest
from cardwidgets.views.practice.practice import Practice
from cardwidgets.views.practice.trainer import Trainer
from cardwidgets.views.practice.trainer_chart import TrainerChart

__all__ = ["ClosingTest", "Practice", "Trainer", "TrainerChart"]
