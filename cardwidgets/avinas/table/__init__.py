"""The Avinas table, for one person or several."""
