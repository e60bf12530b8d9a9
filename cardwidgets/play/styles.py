"""The style sheet of every panel that draws a table."""

from pathlib import Path

STYLES: tuple[Path, ...] = (Path(__file__).parent / "tables.css",)
