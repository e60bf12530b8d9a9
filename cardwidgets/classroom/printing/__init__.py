"""Worksheets and their answer keys."""
