"""For the front of a classroom: a numbered deal, a class code and a link."""
