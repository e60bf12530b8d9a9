"""The start page and the progress page."""
