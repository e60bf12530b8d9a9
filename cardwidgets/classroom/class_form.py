"""The controls that choose, make and name a teacher's classes."""

from collections.abc import Mapping

from htpy import Node, div, p

from cardwidgets.drawing.controls import bar, button, select, text_field
from cardwidgets.drawing.forms import fold
from cardwidgets.language import _


def draw_class_bar(names: Mapping[str, str], chosen: str) -> Node:
    """`names` are by the class's id."""
    return div(".cs-class-bar", data_key=f"class:{chosen}:{names[chosen]}")[
        bar(select(_("Class"), "school_class", names, chosen, "school_class")),
        fold(
            _("Add a class, or rename this one"),
            "classes",
            bar(
                text_field(_("A new class's name"), "new_class", action="new_class"),
                button(_("Add the class"), "new_class"),
            ),
            bar(
                text_field(
                    _("This class's name"), "class_name", names[chosen], action="rename_class"
                ),
                button(_("Rename the class"), "rename_class"),
            ),
        ),
    ]


def draw_other_class(name: str, suggested: str) -> Node:
    question = _(
        "This list seems to be another class's, and the pupils of “{name}” have marks. "
        "A new class keeps the two apart.",
        name=name,
    )
    return div(".cs-note", role="alert", data_key="other-class")[
        p[question],
        bar(
            text_field(
                _("The new class's name"), "list_class", suggested, action="list_to_new_class"
            ),
            button(_("Make a new class with this list"), "list_to_new_class", primary=True),
        ),
        bar(
            button(_("It is the same class: replace its list"), "replace_list", "yes"),
            button(_("Cancel"), "replace_list"),
        ),
    ]
