"""One server configuration for the launcher, Binder and JupyterHub.

In a `jupyter_server_config.py`: `from cardwidgets.server import configure; configure(c)`.
"""

import atexit
import json
import os
import shutil
import tempfile
from contextlib import closing
from importlib.metadata import entry_points
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from traitlets.config import Config

from cardwidgets.files import write_whole
from cardwidgets.home import data_home
from cardwidgets.hosts.jupyter.folders import VIEWS, needs_choice, settle_owner, who_path
from cardwidgets.hosts.jupyter.lessons import shipped_lessons, update_lessons
from cardwidgets.hosts.jupyter.notebooks import KERNELSPEC, before_save
from cardwidgets.hosts.jupyter.notices import first_page, notice
from cardwidgets.language import LANGUAGES, current_language, speaking, user_error
from cardwidgets.panel import START_PAGE
from cardwidgets.progress import Journal

JUPYTER_FILES = Path(__file__).parent / "share"
CULL_SECONDS = 120
SOCKET_KERNELS = "cardwidgets.hosts.jupyter.kernels.SocketKernelManager"
UNDELAYED_CONNECTION = "cardwidgets.hosts.jupyter.kernels.UndelayedConnection"
WHO = "cardwidgets.hosts.jupyter.who"
# Binder's image has these. A live page would fetch them, and then fail to start them.
LAB_ONLY = ["@jupyter-server/resource-usage", "jupyter-offlinenotebook"]


class Course(NamedTuple):
    """The lessons as served: their folder, where each view opens, and news of kept edits."""

    folder: Path
    lab_path: str
    live_path: str
    notices: tuple[str, ...] = ()


def configure(
    config: Config,
    *,
    folder: str | Path | None = None,
    language: str | None = None,
    live: bool = False,
) -> Course:
    """Update the learner's copy of the lessons, and set `config` to serve it.

    `folder` is where the copy lives. With `live`, visitors land on the live pages instead of
    JupyterLab. Address, port and authentication are left to the caller.
    """
    # These take seconds to import, which the room and the site's builder need not wait for.
    from voila import server_extension  # type: ignore[import-untyped]

    from cardwidgets.hosts.jupyter.trust import LessonFiles
    from cardwidgets.hosts.jupyter.voila_page import page_settings, prepare_page

    language = language or current_language()
    if language not in LANGUAGES:
        known = ", ".join(LANGUAGES)
        raise user_error(
            "Unknown language {code}. Choose from: {known}.", code=language, known=known
        )
    with speaking(language):
        course = _prepare_lessons(Path(folder or data_home() / "lessons").expanduser().absolute())
    use_course_files()
    os.environ["CARDSCHOOL_LANG"] = language
    # Kernels run in the lessons' folders, where a relative path would mean another place.
    os.environ["CARDSCHOOL_HOME"] = str(data_home())

    config.ServerApp.root_dir = str(course.folder)
    landing = course.live_path if live else course.lab_path
    config.ServerApp.default_url = config.LabApp.default_url = landing
    config.ServerApp.jpserver_extensions = {"jupyterlab": True, "voila": True, WHO: True}
    config.ServerApp.contents_manager_class = LessonFiles
    config.ContentsManager.pre_save_hook = before_save
    config.NotebookNotary.data_dir = str(jupyter_home())
    config.KernelSpecManager.allowed_kernelspecs = {KERNELSPEC["name"]}
    config.MultiKernelManager.kernel_manager_class = SOCKET_KERNELS
    config.ServerApp.kernel_websocket_connection_class = UNDELAYED_CONNECTION
    # Only a kernel with no page connected is culled, so a slow reader keeps theirs.
    # Binder's own settings say otherwise, so both are set.
    config.MappingKernelManager.cull_connected = False
    config.MappingKernelManager.cull_idle_timeout = CULL_SECONDS
    config.MappingKernelManager.cull_interval = CULL_SECONDS // 6
    # A kernel left busy by a closed page is of no more use than an idle one.
    config.MappingKernelManager.cull_busy = True
    # Any voila.json or voila.py, even in the current folder, would outrank these settings.
    server_extension.load_config_file = lambda: None
    config.VoilaConfiguration.template = "cardschool"
    # Voilà would serve the folder's pictures without asking for the token.
    config.VoilaConfiguration.file_allowlist = []
    config.VoilaConfiguration.extension_denylist = LAB_ONLY
    config.VoilaConfiguration.prelaunch_hook = prepare_page
    config.VoilaConfiguration.page_config_hook = page_settings
    # Else the whole notebook is checked against its schema after each of a dozen steps.
    config.VoilaExporter.optimistic_validation = True
    # Else every start searches the disk for language servers, which the course has no use for.
    config.LanguageServerManager.autodetect = False
    _configure_lab(config, language)
    return course


def use_course_files() -> None:
    """Put our page template, Lab extension and kernel first on Jupyter's search path.

    The kernel is named `python3` and runs this very Python, whatever else has that name. It
    imports from the lesson's folder last, so that a learner's `rules.py` hides nothing of ours.
    """
    paths = [str(JUPYTER_FILES), *os.environ.get("JUPYTER_PATH", "").split(os.pathsep)]
    os.environ["JUPYTER_PATH"] = os.pathsep.join(dict.fromkeys(filter(None, paths)))


def jupyter_home() -> Path:
    """The course's own Jupyter settings and trust database, apart from the user's."""
    return data_home() / "jupyter"


def _prepare_lessons(folder: Path) -> Course:
    shipped, language = shipped_lessons(), current_language()
    page = f"{language}/{START_PAGE}"
    if not (shipped / page).exists():
        page = f"en/{START_PAGE}"
    if folder.resolve().is_relative_to(shipped.resolve()):
        raise user_error(
            "{folder} holds the original lessons. Choose another folder.", folder=folder
        )
    if folder.exists() and not folder.is_dir():
        raise user_error("{folder} is a file, not a folder.", folder=folder)
    jupyter_home().mkdir(parents=True, exist_ok=True)
    with closing(Journal(data_home())) as journal:
        settle_owner(folder, journal)
        if needs_choice(folder, journal):
            # Each learner's lessons are updated as that learner is chosen.
            return Course(folder, f"/{who_path('lab', language)}", f"/{who_path('live', language)}")
    kept = update_lessons(folder, shipped)
    page = quote(first_page(folder, kept, page))
    lab, live = (f"/{VIEWS[view]}/{page}" for view in ("lab", "live"))
    return Course(folder, lab, live, tuple(map(notice, kept)))


def _configure_lab(config: Config, language: str) -> None:
    lab = config.LabApp
    lab.log_level = "WARN"
    lab.news_url = None
    lab.check_for_updates_class = "jupyterlab.NeverCheckForUpdate"
    lab.extension_manager = "readonly"
    lab.custom_css = True
    # Updating a setting that is not there leaves a lazy value, which JupyterHub cannot read.
    config.ServerApp.setdefault("tornado_settings", {})
    config.ServerApp.tornado_settings.update({"static_custom_path": [str(JUPYTER_FILES / "lab")]})
    lab.app_settings_dir = str(_write_lab_defaults(language))
    lab.user_settings_dir = str(jupyter_home() / "user-settings")
    # A restored workspace would reopen every lesson ever visited, each with a kernel.
    lab.workspaces_dir = tempfile.mkdtemp(prefix="cardschool-")
    atexit.register(shutil.rmtree, lab.workspaces_dir, ignore_errors=True)


def _write_lab_defaults(language: str) -> Path:
    packs = sorted(entry_points(group="jupyterlab.languagepack").names)
    locale = next((pack for pack in packs if pack.split("_")[0] == language), "en")
    defaults = json.loads((JUPYTER_FILES / "lab" / "overrides.json").read_bytes())
    defaults["@jupyterlab/translation-extension:plugin"] = {"locale": locale}
    folder = jupyter_home() / f"defaults-{language}"
    write_whole(folder / "overrides.json", json.dumps(defaults, indent=1).encode())
    write_whole(folder / "page_config.json", (JUPYTER_FILES / "lab/page_config.json").read_bytes())
    return folder
