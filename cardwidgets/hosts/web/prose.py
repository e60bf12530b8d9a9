"""A Markdown cell as HTML that runs nothing and fetches nothing."""

import re
from base64 import b64encode
from collections.abc import Mapping
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import mistune
import nh3
from markupsafe import Markup

from cardwidgets.drawing.maths import FORMULA, typeset
from cardwidgets.errors import UserError
from cardwidgets.language import _

MOST_MEGABYTES = 5
_TYPES = {
    "png": "png",
    "jpg": "jpeg",
    "jpeg": "jpeg",
    "gif": "gif",
    "webp": "webp",
    "svg": "svg+xml",
}
_PICTURE = re.compile(
    r"""(`+).+?\1
    | (?P<lead>!\[[^]]*]\(\s*|<img\b[^>]*?\ssrc=["']?)
      (?P<name>(?<=["'])[^"']+|<[^>]+>|(?:[^\s()>]|\([^\s()]*\))+)""",
    re.VERBOSE | re.DOTALL,
)
_MARKDOWN = mistune.create_markdown(
    renderer=mistune.HTMLRenderer(escape=False, allow_harmful_protocols=True),
    plugins=["strikethrough", "footnotes", "table"],
)
_ATTRIBUTES = {"class", "style", "title", "data-commandlinker-command"}
_STYLES = {"text-align", "color", "background-color", "width", "font-size", "font-weight"}


def with_pictures(cell: Mapping[str, Any], folder: Path) -> str:
    """The cell's text, with each picture's contents in place of its name."""

    def embed(found: re.Match[str]) -> str:
        if not found["name"] or found["name"].startswith("data:"):
            return found[0]
        name = unquote(found["name"].strip("<>"))
        for kind, data in (
            cell.get("attachments", {}).get(name.partition("attachment:")[2], {}).items()
        ):
            return f"{found['lead']}data:{kind};base64,{''.join(''.join(data).split())}"
        return found["lead"] + _read_picture(name, folder.resolve())

    return _PICTURE.sub(embed, "".join(cell["source"]))


def _read_picture(name: str, folder: Path) -> str:
    path = (folder / name).resolve()
    kind = _TYPES.get(path.suffix[1:].lower())
    if not (path.is_relative_to(folder) and path.is_file()):
        raise UserError(_("The picture {name} is not in the lesson's folder.", name=name))
    if not kind or path.stat().st_size > MOST_MEGABYTES * 2**20:
        text = _(
            "The picture {name} must be a PNG, JPEG, GIF, WebP or SVG of at most {most} MB.",
            name=name,
            most=MOST_MEGABYTES,
        )
        raise UserError(text)
    return f"data:image/{kind};base64,{b64encode(path.read_bytes()).decode()}"


def draw_prose(text: str) -> Markup:
    """Its pictures must be in it already: see `with_pictures`."""
    formulas: list[str] = []

    def set_aside(found: re.Match[str]) -> str:
        """Or Markdown would take a formula's stars and bars for its own."""
        if not (formula := typeset(found)):
            return found[0]
        formulas.append(formula)
        return f"\ue000{len(formulas) - 1}\ue001"

    def sift(tag: str, name: str, value: str) -> str | None:
        if name == "src" and not value.startswith("data:image/"):
            elsewhere.append(value)
        return (
            None
            if name == "href" and "data:" in value.lower()
            else re.sub("[\ue000\ue001]", "", value)
        )

    elsewhere: list[str] = []
    html = nh3.clean(
        str(_MARKDOWN(FORMULA.sub(set_aside, text.replace("\ue000", "")))),
        tags=nh3.ALLOWED_TAGS | {"button"},
        attributes=nh3.ALLOWED_ATTRIBUTES | {"*": _ATTRIBUTES},
        attribute_filter=sift,
        url_schemes={"http", "https", "mailto", "data"},
        filter_style_properties=_STYLES,
        link_rel=None,
    )
    if elsewhere:
        raise UserError(_("Write the picture {name} as ![words](file).", name=elsewhere[0]))
    return Markup(re.sub("\ue000([0-9]+)\ue001", lambda at: formulas[int(at[1])], html))
