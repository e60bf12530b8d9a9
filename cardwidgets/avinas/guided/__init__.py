"""A deal of Avinas that asks about every rule."""
