"""A server extension: the page "Who is learning?", and the learner's name on every other page."""

from contextlib import closing
from pathlib import Path, PurePosixPath
from urllib.parse import quote, urlencode

from htpy import Node, a, b, div, h1, li, main, p, style, ul
from jupyter_server.base.handlers import JupyterHandler
from jupyter_server.serverapp import ServerApp
from markupsafe import Markup
from tornado.web import RequestHandler, authenticated

from cardwidgets.drawing import link_button
from cardwidgets.drawing.document import draw_document
from cardwidgets.files import joined_text
from cardwidgets.home import data_home
from cardwidgets.hosts.jupyter.folders import VIEWS, learner_in, open_lessons, who_path
from cardwidgets.hosts.jupyter.lessons import edited_files
from cardwidgets.language import LANGUAGES, _, current_language, speaking
from cardwidgets.panel import START_PAGE
from cardwidgets.progress import Journal
from cardwidgets.progress.folders import owned_folder, owner_of
from cardwidgets.progress.people import NOBODY

STYLES = (Path(__file__).parents[2] / "panel/theme.css", Path(__file__).with_name("who.css"))


class WhoIsLearning(JupyterHandler):
    @authenticated
    def get(self, view: str, language: str) -> None:
        root = served_by(self)
        with closing(Journal(data_home())) as journal, speaking(language):
            everyone, asked = journal.learners(), self.get_argument("learner", "")
            if learner := journal.find(asked) if len(everyone) > 1 else everyone[0]:
                page = open_lessons(root, journal, learner, f"{language}/{START_PAGE}")
                path = quote(page.relative_to(root).as_posix())
                self.redirect(f"{self.base_url}{VIEWS[view]}/{path}")
                return
            title = _("Who is learning?")
            links = [link_button(it.label, f"?{urlencode({'learner': it.id})}") for it in everyone]
            head = style[Markup(joined_text(*STYLES))]
            body = main[h1[title], links, owner_of(root) == NOBODY and self._draw_shared(root)]
            self.finish(draw_document(language, title, head, body))

    def _draw_shared(self, root: Path) -> Node:
        text = _(
            "Each learner now has lessons of their own. These files were edited while the lessons "
            "were shared, so they count for nobody. Copy what is yours from them."
        )
        lab = self.base_url + VIEWS["lab"]
        files = [li[a(href=f"{lab}/{quote(name)}")[name]] for name in edited_files(root)]
        return files and div[p[text], ul[files]]


class Name(JupyterHandler):
    """For JupyterLab's toolbar."""

    @authenticated
    def get(self) -> None:
        self.finish(str(draw_name(self, self.get_argument("folder"), "lab") or ""))


def language_of(folder: str) -> str:
    name = PurePosixPath(folder).name
    return name if name in LANGUAGES else current_language()


def draw_name(handler: RequestHandler, folder: str, view: str) -> Node:
    """Whose the notebooks in a served folder are. Someone alone is not told."""
    own, language = owned_folder(served_by(handler) / folder), language_of(folder)
    with closing(Journal(data_home())) as journal, speaking(language):
        if not own or len(journal.learners()) < 2 or not (learner := learner_in(own, journal)):
            return None
        choice = handler.settings["base_url"] + who_path(view, language)
        return div(".cs-learner")[
            b[_("Learning now: {name}", name=learner.label)], " ", a(href=choice)[_("Not you?")]
        ]


def served_by(handler: RequestHandler) -> Path:
    return Path(handler.settings["contents_manager"].root_dir)


def _load_jupyter_server_extension(server: ServerApp) -> None:
    who = who_path(f"({'|'.join(VIEWS)})", f"({'|'.join(LANGUAGES)})")
    routes = [(server.base_url + who, WhoIsLearning), (f"{server.base_url}cardschool/name", Name)]
    server.web_app.add_handlers(".*", routes)  # type: ignore[no-untyped-call]
