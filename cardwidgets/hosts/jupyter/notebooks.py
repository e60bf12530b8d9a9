"""What a course notebook may hold on disk."""

from typing import Any

KERNELSPEC = {"display_name": "Python 3", "language": "python", "name": "python3"}
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


def written_cells(notebook: dict[str, Any]) -> list[tuple[str, str]]:
    """What a person wrote. Outputs and the blank cell that Shift+Enter adds are Lab's doing."""
    cells = ((cell["cell_type"], "".join(cell["source"])) for cell in notebook["cells"])
    return [(kind, text) for kind, text in cells if text.strip()]


def is_for_writing_in(notebook: dict[str, Any]) -> bool:
    return bool(notebook.get("metadata", {}).get("cardschool", {}).get("kernel"))


def strip_live_state(notebook: dict[str, Any]) -> None:
    """Remove all that belongs to one kernel's run: widget views, widget state and timings.

    Reopened with a new kernel, a stored view says "model not found". Without it, the static
    picture stored beside it shows.
    """
    notebook.get("metadata", {}).pop("widgets", None)
    for cell in notebook.get("cells", []):
        cell.get("metadata", {}).pop("execution", None)
        for output in cell.get("outputs", []):
            output.get("data", {}).pop(WIDGET_VIEW, None)


def before_save(model: dict[str, Any], **_context: object) -> None:
    """The server's pre-save hook. Notebooks that are not the course's keep their live state."""
    notebook = model.get("content") if model.get("type") == "notebook" else None
    if not isinstance(notebook, dict):
        return
    for cell in notebook.get("cells", []):
        # This mark would be signed and then not written, so the signature would never hold.
        if cell.get("cell_type") != "code":
            cell.get("metadata", {}).pop("trusted", None)
    if "cardschool" in notebook.get("metadata", {}):
        strip_live_state(notebook)
