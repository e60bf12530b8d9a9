"""The people in a room and what they share. It knows no server, so a test can make one."""
