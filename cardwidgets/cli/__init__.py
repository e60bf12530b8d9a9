"""The `cardschool` command."""

from cardwidgets.cli.command import main

__all__ = ["main"]
