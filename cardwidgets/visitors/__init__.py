"""The people in a room and what they share. It knows no server, so a test can make one."""

from cardwidgets.visitors.room import ATTEMPTS as ATTEMPTS
from cardwidgets.visitors.room import LAST_PAGE as LAST_PAGE
from cardwidgets.visitors.room import LESSON as LESSON
from cardwidgets.visitors.room import ROSTER as ROSTER
from cardwidgets.visitors.room import TEACHER_FILES as TEACHER_FILES
from cardwidgets.visitors.room import Room as Room
