"""For the front of a classroom: a numbered deal and a link."""
