"""A whole HTML page, for a browser or for paper."""

import htpy as h


def draw_document(
    language: str, title: str, head: h.Node, body: h.Node, served: bool = True
) -> str:
    viewport = h.meta(name="viewport", content="width=device-width, initial-scale=1")
    no_icon = h.link(rel="icon", href="data:,")  # Or a browser would ask the server for one.
    head = h.head[h.meta(charset="utf-8"), viewport, h.title[title], served and no_icon, head]
    return str(h.html(lang=language)[head, h.body[body]])
