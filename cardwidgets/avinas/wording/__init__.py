"""Avinas in sentences."""
