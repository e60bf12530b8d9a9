"""What stands round every panel's own drawing. panel/panel.js finds its way by these parts."""

from collections.abc import Mapping

from htpy import Node, div, fragment, i

from cardwidgets.language import _, current_language


def draw_frame(
    learner: str,
    about: Mapping[str, str | bool | None],
    body: Node,
    notes: Node,
    status: Node,
    footer: Node,
    owner: Node,
) -> str:
    """The script reads `about`. For another `learner`, the page keeps nothing that was typed."""
    facts = {f"data-{name}": value for name, value in about.items()}
    return str(
        fragment[
            i(facts, hidden=True, lang=current_language(), data_learner=learner),
            div(".cs-body", data_key=f"body:{learner}")[body],
            notes,
            status,
            div(".cs-footer", data_key=f"footer:{learner}")[footer],
            div(data_key="owner")[owner],
        ]
    )


def draw_status(text: str, tone: str) -> Node:
    """The status line, and what the script says under it if a click gets no reply."""
    silent = _(
        "No reply yet. If none comes, the lesson has stopped running: reload the page, "
        "and press Start at the top if you see it."
    )
    return fragment[
        div(class_=f"cs-status cs-{tone}", role="status", data_key="status")[text],
        div(".cs-silent", role="alert", data_key="silent", data_text=silent),
    ]
