"""What each learner has done: the attempt log, mastery by rule, saved games and the export."""

from cardwidgets.progress.attempt import DRILLS, Attempt, new_id
from cardwidgets.progress.export import (
    MAX_EXPORT_BYTES,
    Export,
    check_export_size,
    read_export,
)
from cardwidgets.progress.folders import journal
from cardwidgets.progress.learner import Learner, Value, Work
from cardwidgets.progress.mastery import Mastery
from cardwidgets.progress.people import Imported
from cardwidgets.progress.store import Journal
from cardwidgets.progress.summaries import OutcomeCounts

__all__ = [
    "DRILLS",
    "MAX_EXPORT_BYTES",
    "Attempt",
    "Export",
    "Imported",
    "Journal",
    "Learner",
    "Mastery",
    "OutcomeCounts",
    "Value",
    "Work",
    "check_export_size",
    "journal",
    "new_id",
    "read_export",
]
