"""A first deal of Avinas, in ten minutes."""
