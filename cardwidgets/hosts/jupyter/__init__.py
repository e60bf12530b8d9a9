"""Jupyter as a host: the widget, the server's settings and the learner's copy of the lessons."""
