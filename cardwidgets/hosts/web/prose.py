"""A Markdown cell as HTML that runs nothing and fetches nothing."""

import re
from base64 import b64encode
from mimetypes import guess_type
from pathlib import Path
from urllib.parse import unquote

import mistune
import nh3
from markupsafe import Markup

from cardwidgets.course.steps import Cell
from cardwidgets.drawing.maths import FORMULA, typeset
from cardwidgets.language import user_error

_PICTURE = re.compile(
    r"""(`+).+?\1 | (?P<lead>!\[[^]]*]\(\s*|<img\b[^>]*?\ssrc=["']?)(?!["']?data:)
    (?P<name>(?<=["'])[^"']+|<[^>]+>|(?:[^\s()>]|\([^\s()]*\))+)""",
    re.VERBOSE | re.DOTALL,
)
_RENDERER = mistune.HTMLRenderer(escape=False, allow_harmful_protocols=True)  # nh3 sees to both.
_MARKDOWN = mistune.create_markdown(renderer=_RENDERER, plugins=["strikethrough", "table"])
_CLEANER = nh3.Cleaner(
    tags=nh3.ALLOWED_TAGS | {"button"},
    attributes=nh3.ALLOWED_ATTRIBUTES | {"*": {"class", "style", "title"}},
    # A formula's number must not become markup inside an attribute.
    attribute_filter=lambda _tag, _name, value: value.replace("\ue000", ""),
    url_schemes={"http", "https", "mailto", "data"},
    filter_style_properties={"text-align", "color", "background-color", "width", "font-size"},
)


def with_pictures(cell: Cell, folder: Path) -> str:
    """The cell's text, with each picture's contents in place of its name."""

    def embed(found: re.Match[str]) -> str:
        if not (name := unquote((found["name"] or "").strip("<>"))):
            return found[0]
        pasted = cell.get("attachments", {}).get(name.removeprefix("attachment:"), {})
        for kind, data in pasted.items():
            return f"{found['lead']}data:{kind};base64,{''.join(data.split())}"
        path, kind = (folder / name).resolve(), guess_type(name)[0] or ""
        if not (path.is_relative_to(folder.resolve()) and path.is_file() and "image/" in kind):
            raise user_error("There is no picture {name} in the lesson's folder.", name=name)
        if path.stat().st_size > 5_000_000:
            raise user_error("The picture {name} is larger than 5 MB.", name=name)
        return f"{found['lead']}data:{kind};base64,{b64encode(path.read_bytes()).decode()}"

    return _PICTURE.sub(embed, "".join(cell["source"]))


def draw_prose(text: str) -> Markup:
    """Its pictures must be in it already: see `with_pictures`."""
    formulas: list[str] = []

    def set_aside(found: re.Match[str]) -> str:
        """Or Markdown would take a formula's stars and bars for its own."""
        formulas.append(typeset(found) or "")
        return f"\ue000{len(formulas) - 1}:" if formulas[-1] else found[0]

    html = _CLEANER.clean(str(_MARKDOWN(FORMULA.sub(set_aside, text.replace("\ue000", "")))))
    for picture in re.findall(r'<img [^>]*?\bsrc="(?!data:)([^"]*)', html):
        raise user_error("Write the picture {name} as ![words](file).", name=picture)
    return Markup(re.sub("\ue000([0-9]+):", lambda at: formulas[int(at[1])], html))
