"""Trains the coach's network: `python -m tools.training`."""
