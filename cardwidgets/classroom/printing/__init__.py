"""Worksheets, and positions on paper."""
