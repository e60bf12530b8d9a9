import json
import os
import runpy
from pathlib import Path
from unittest import mock

import nbformat
import pytest
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_server.serverapp import ServerApp
from nbval.kernel import start_new_kernel
from traitlets.config import Config
from voila import server_extension
from voila.tornado.handler import TornadoVoilaHandler

from cardwidgets.errors import UserError
from cardwidgets.hosts.jupyter import config
from cardwidgets.hosts.jupyter.notebooks import WIDGET_VIEW, before_save
from cardwidgets.server import configure

ROOT = Path(__file__).parents[4]


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    nbformat.write(nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(text)]), path)


@pytest.fixture(autouse=True)
def shipped(tmp_path, monkeypatch):
    for language in ("en", "ru"):
        write(tmp_path / "shipped" / language / "00-start.ipynb", language)
    monkeypatch.setattr(config, "shipped_lessons", lambda: tmp_path / "shipped")
    with mock.patch.dict(os.environ):
        yield tmp_path / "shipped"


def test_the_language_picks_the_start_page_and_the_menus(home):
    settings = Config()
    configure(settings, language="ru")
    assert settings.ServerApp.root_dir == str(home / "lessons")
    assert settings.ServerApp.default_url == "/lab/tree/ru/00-start.ipynb"
    defaults = json.loads(Path(settings.LabApp.app_settings_dir, "overrides.json").read_bytes())
    assert defaults["@jupyterlab/translation-extension:plugin"] == {"locale": "ru_RU"}


def test_an_unknown_language_is_named():
    with pytest.raises(UserError, match="xx"):
        configure(Config(), language="xx")


def test_kept_edits_are_announced_once_on_the_first_page(shipped):
    folder = configure(Config()).folder
    write(folder / "en/00-start.ipynb", "my notes")
    write(shipped / "en/00-start.ipynb", "corrected")
    course = configure(Config())
    assert "en/00-start-mine.ipynb" in course.notices[0]
    page = nbformat.read(folder / course.lab_path.removeprefix("/lab/tree/"), as_version=4)
    nbformat.validate(page)
    assert "](en/00-start-mine.ipynb)" in page.cells[0].source
    assert configure(Config()).lab_path == "/lab/tree/en/00-start.ipynb"


def test_the_originals_cannot_be_the_working_copy(shipped):
    with pytest.raises(UserError, match="original lessons"):
        configure(Config(), folder=shipped / "en")


def test_another_python3_kernel_is_passed_over(tmp_path):
    other = tmp_path / "kernels/python3/kernel.json"
    other.parent.mkdir(parents=True)
    other.write_bytes(b'{"argv": ["other"], "display_name": "Other", "language": "python"}')
    os.environ["JUPYTER_PATH"] = str(tmp_path)
    assert KernelSpecManager().get_kernel_spec("python3").display_name == "Other"
    configure(Config())
    assert KernelSpecManager().get_kernel_spec("python3").display_name == "Python 3"


def test_binder_lands_on_the_live_page_and_culls_kernels():
    settings = Config()
    runpy.run_path(str(ROOT / "binder/jupyter_server_config.py"), {"get_config": lambda: settings})
    assert settings.ServerApp.default_url == "/voila/render/en/00-start.ipynb"
    assert settings.MappingKernelManager.cull_idle_timeout > 0
    assert os.environ["CARDSCHOOL_EPHEMERAL"] == "1"


@pytest.mark.parametrize(("metadata", "kept"), [({"cardschool": {}}, False), ({}, True)])
def test_widget_views_are_stripped_from_course_notebooks_only(metadata, kept):
    data = {WIDGET_VIEW: {"model_id": "1"}, "text/html": "<img>"}
    notebook = {"metadata": metadata, "cells": [{"outputs": [{"data": data}, {"text": ""}]}, {}]}
    before_save(model={"type": "notebook", "content": notebook}, path="a.ipynb")
    assert (WIDGET_VIEW in data) == kept
    assert "text/html" in data


def test_binders_own_settings_do_not_end_an_open_pages_kernel(tmp_path):
    theirs = {"MappingKernelManager": {"cull_idle_timeout": 600, "cull_connected": True}}
    (tmp_path / "jupyter_server_config.json").write_text(json.dumps(theirs), encoding="utf-8")
    with mock.patch.object(ServerApp, "config_file_paths", [str(ROOT / "binder"), str(tmp_path)]):
        server = ServerApp()
        server.load_config_file()
    assert server.config.MappingKernelManager.cull_idle_timeout == config.CULL_SECONDS
    assert server.config.MappingKernelManager.cull_connected is False


@pytest.mark.parametrize("stray", ['{"VoilaConfiguration": {"template": "lab"}}', "{"])
def test_a_stray_voila_json_changes_nothing(tmp_path, monkeypatch, stray):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "voila.json").write_text(stray, encoding="utf-8")
    settings = Config()
    configure(settings)
    server = ServerApp(config=settings)
    server.web_app = mock.Mock(settings={"base_url": "/", "server_root_dir": str(tmp_path)})
    server_extension._load_jupyter_server_extension(server)
    routes = [route for call in server.web_app.add_handlers.mock_calls for route in call.args[1]]
    (given,) = (route[2] for route in routes if route[1] is TornadoVoilaHandler)
    assert given["voila_configuration"].template == "cardschool"


def test_a_learners_files_can_be_imported_and_hide_nothing():
    folder = configure(Config()).folder / "en"
    for name in ("rules", "cardwidgets", "random", "runpy", "htpy", "ipykernel_launcher"):
        (folder / f"{name}.py").write_text("raise SystemExit", encoding="utf-8")
    (folder / "my_bot.py").write_text("from rules import avinas", encoding="utf-8")
    manager, kernel = start_new_kernel(kernel_name="python3", cwd=str(folder))
    try:
        reply = kernel.execute_interactive("import my_bot, cardwidgets.views, htpy, random")
    finally:
        kernel.stop_channels()
        manager.shutdown_kernel(now=True)
    assert reply["content"]["status"] == "ok"
