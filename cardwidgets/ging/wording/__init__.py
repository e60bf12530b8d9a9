"""Ging in sentences."""
