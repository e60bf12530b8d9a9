"""The names that notebooks import, and nothing else. Each panel lives with its feature."""
