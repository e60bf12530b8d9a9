"""Thin widgets: state in, events out."""
