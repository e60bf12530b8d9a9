"""Starting a lesson of one's own."""

import json
import re
from pathlib import Path
from urllib.parse import quote

from htpy import Node, p

from cardwidgets.drawing import bar, button, link_button, text_field
from cardwidgets.files import file_name, write_whole
from cardwidgets.language import Message, _, current_language, user_error
from cardwidgets.panel import Event, Panel


def write_lesson(title: str, folder: Path) -> Path:
    if not (name := file_name(title.lower(), suffix="")):
        raise user_error("Give the lesson a title.")
    if (path := folder / f"{name}.ipynb").exists():
        raise user_error("{file} exists already. Choose another title.", file=path)
    template = Path(__file__).parents[1] / "locale" / current_language() / "lesson.ipynb"
    english = Path(__file__).with_name("lesson.ipynb")
    text = (template if template.exists() else english).read_text("utf-8")
    heading = json.dumps(re.sub(r"[\\`*_<\[$&#]", r"\\\g<0>", " ".join(title.split())))[1:-1]
    write_whole(path, text.replace("NAME", name).replace("TITLE", heading).encode())
    return path


class NewLesson(Panel):
    personal = False
    made: Path | None = None
    describe = Message("In JupyterLab, a button here starts a lesson of your own.")

    def on_write(self, event: Event) -> None:
        self.made = write_lesson(event.fields["title"], self.host.lessons)
        checkout = (Path(__file__).parents[2] / "start.py").exists()
        program = "python start.py" if checkout else "cardschool"
        command = f'{program} room --dir "{self.host.lessons.absolute().parent}"'
        self.say(_("To teach it in a room, run: {command}", command=command))

    def draw(self) -> Node:
        if self.host.room or not self.host.has_disk:
            return p[self.describe()]
        name = self.made.name if self.made else ""
        link = name and link_button(name, quote(name), primary=True)
        title = text_field(_("Title"), "title", action="write")
        return bar(title, button(_("Start a new lesson"), "write"), link)
