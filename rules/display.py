"""The hook by which a value draws itself in a notebook. The drawing is the course's work."""

ARTIST = "cardwidgets.avinas.value_pictures:draw_value"
"""Imported when a notebook first asks for a picture, so that the rules never depend on it."""


def html_of(value: object) -> str | None:
    """A class's `_repr_html_`. With None, the notebook shows the value as text."""
    from pkgutil import resolve_name

    html: str | None = resolve_name(ARTIST)(value)
    return html
