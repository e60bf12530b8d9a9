"""A class in a room: what the teacher sees and sends."""
