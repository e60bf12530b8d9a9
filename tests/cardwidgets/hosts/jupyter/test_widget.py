from cardwidgets.views.projector import Projector
from cardwidgets.views.reference import Reference


def test_one_panels_styles_do_not_replace_anothers():
    ids = [
        widget.get_state()["_anywidget_id"]
        for widget in (Reference("avinas"), Reference("ging"), Projector("ging"))
    ]
    assert ids[0] == ids[1] != ids[2]
