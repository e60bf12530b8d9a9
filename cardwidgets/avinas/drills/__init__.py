"""Practice at real play: drills, past mistakes, counting, and the deals of the day."""
