"""The part of a lesson's code that its panels need. Only that runs in a room or on the site."""

import ast
import sys
from collections.abc import Sequence
from symtable import symtable
from typing import Any

from IPython.core.inputtransformer2 import TransformerManager

from cardwidgets.hosts.jupyter.notebooks import WIDGET_VIEW
from cardwidgets.hosts.site.bundle import LIBRARIES, UNUSED_STANDARD
from cardwidgets.hosts.web.pages import LIVE

_ON_SITE = {"rules", "cardwidgets", *LIBRARIES, *sys.stdlib_module_names} - {"tkinter", "turtle"}
_KERNEL_ONLY = {"display", "get_ipython", "open"}


def mark_live_code(cells: Sequence[Any]) -> None:
    """They have just been run, so those that end in a panel have a widget among their outputs."""
    as_python = TransformerManager().transform_cell  # type: ignore[no-untyped-call]
    bodies = [ast.parse(as_python(it.source) if "outputs" in it else "").body for it in cells]
    for cell in cells:
        cell.metadata.panel = any(
            WIDGET_VIEW in it.get("data", ()) for it in cell.get("outputs", ())
        )
    panels = {body[-1] for cell, body in zip(cells, bodies, strict=True) if cell.metadata.panel}
    kept = _needed_by(panels, [node for body in bodies for node in body])
    for cell, body in zip(cells, bodies, strict=True):
        live = "\n".join(ast.unparse(node) for node in body if node in kept)
        # What it prints is stored already, and would fill the room's window.
        cell.metadata[LIVE] = f"print = lambda *a, **k: None\n{live}" if "print(" in live else live


def lacking(node: ast.AST) -> set[str]:
    """The libraries and functions that it uses and the site has not."""
    parts = list(ast.walk(node))
    modules = [it.module or "." for it in parts if isinstance(it, ast.ImportFrom)]
    modules += [name.name for it in parts if isinstance(it, ast.Import) for name in it.names]
    tops = {name.partition(".")[0] for name in modules}
    absent = {name for name in tops if name not in _ON_SITE or UNUSED_STANDARD.match(f"{name}.")}
    return absent | _used(node) & _KERNEL_ONLY


def _needed_by(panels: set[ast.stmt], statements: list[ast.stmt]) -> set[ast.stmt]:
    """Those statements, and each that defines what they use or might change it in place."""
    nodes = {node: (_used(node), _defined(node)) for node in statements}
    foreign: set[str] = set()
    for node, (used, defined) in nodes.items():
        if lacking(node) or used & foreign:  # Such as a chart, which only reads the figures.
            foreign |= defined
            nodes[node] = _changed(node), defined
    imports = [node for node in nodes if isinstance(node, ast.ImportFrom)]
    imported = {name for node in imports for name in nodes[node][1]}
    variables = set().union(*(defined for _use, defined in nodes.values())) - imported
    starred = {node for node in imports if node.names[0].name == "*" and not lacking(node)}
    kept, found = set[ast.stmt](), panels | starred
    while found:
        kept |= found
        names = set().union(*map(_used, kept))
        # Calling a function that was kept may change what it uses.
        changing = names.union(*(nodes[node][1] for node in kept)) & variables
        found = {it for it, (use, made) in nodes.items() if made & names or use & changing} - kept
    return kept


def _changed(node: ast.stmt) -> set[str]:
    """The names that it plainly changes in place, as in `x.append(…)` or `x[0] = …`."""
    parts = list(ast.walk(node))
    calls = [
        it.value.func for it in parts if isinstance(it, ast.Expr) and isinstance(it.value, ast.Call)
    ]
    targets = [it for it in parts if isinstance(getattr(it, "ctx", None), ast.Store)]
    return set().union(*map(_used, (*calls, *targets)))


def _used(node: ast.AST) -> set[str]:
    return {each.id for each in ast.walk(node) if isinstance(each, ast.Name)}


def _defined(node: ast.stmt) -> set[str]:
    symbols = symtable(ast.unparse(node), "", "exec").get_symbols()
    return {it.get_name() for it in symbols if it.is_assigned() or it.is_imported()}
