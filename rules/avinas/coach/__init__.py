"""Analysis and computer players for Avinas."""
