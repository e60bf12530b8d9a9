"""A first game of Ging, in ten minutes."""
