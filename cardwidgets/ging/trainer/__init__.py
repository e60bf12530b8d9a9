"""Drilling Ging's combinations."""
