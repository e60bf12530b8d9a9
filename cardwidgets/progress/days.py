"""The learner's days. Memory is built by coming back on another day, at whatever hour."""

from time import localtime
from time import time as now

DAY = 86_400
DAWN = 4 * 3600  # A day turns at this local hour, so that a late evening is all one day.


def day_of(time: float) -> int:
    return max(0, int((time + localtime(time).tm_gmtoff - DAWN) // DAY))


def start_of(day: int) -> float:
    dawn = day * DAY + DAWN
    # Twice, since the clocks may change between dawn in Greenwich and dawn here.
    near = dawn - localtime(dawn).tm_gmtoff
    return dawn - localtime(max(0, near)).tm_gmtoff


def before_today(moment: float) -> bool:
    return day_of(moment) < day_of(now())
