"""Games in progress, their scores, and what is kept of them. Nothing here draws."""
