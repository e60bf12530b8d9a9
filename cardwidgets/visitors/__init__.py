"""The people in a room and what they share. It knows no server, so a test can make one."""

from cardwidgets.visitors.room import WHO_IS_HERE

ROSTER = WHO_IS_HERE
