"""Ging's kinds of question, and the mistaken rules that the tutor looks for."""
