"""The Python track's Avinas: functions to write, bots and their tournaments."""
