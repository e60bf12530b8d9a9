"""Getting a record from the learner."""

from htpy import Node, div

from cardwidgets.drawing import bar, button, text_area, upload_button
from cardwidgets.errors import UserError
from cardwidgets.language import _
from cardwidgets.panel import Event
from cardwidgets.wording.records import record_complaint
from rules.records import MAX_BYTES, Problem, RecordError


def draw_loading(*more: Node) -> Node:
    """A file sends "upload", and pasted text "load"."""
    return [
        bar(*more, upload_button(_("Open a record file"), "upload", MAX_BYTES)),
        div(".cs-pasting")[text_area(_("Or paste a record here"), "record", rows=4)],
        bar(button(_("Load the pasted record"), "load")),
    ]


def offered_record(event: Event) -> str | bytes:
    if not event.files:
        return event.fields["record"]
    if (data := event.files[0].data) is None:
        raise UserError(record_complaint(RecordError(Problem.TOO_LARGE, 1)))
    return data
