"""Games for several people: at one device, or each at their own in a room."""

PAGE = "45-friends"
SEATING = "tables"
"""The topic of who sits where, and the key of a room's list of tables."""
