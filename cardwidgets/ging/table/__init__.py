"""The Ging table, for one person or several."""
