from cardwidgets.views.projector import Projector
from cardwidgets.views.reference import Reference


def test_one_panels_styles_do_not_replace_anothers():
    """anywidget keeps one style sheet for all of a class's widgets."""
    (sheet,) = {widget.get_state()["_css"] for widget in (Reference("avinas"), Projector("ging"))}
    assert ".cs-stage" in sheet and ".cs-felt" in sheet
