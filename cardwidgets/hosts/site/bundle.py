"""What Python is given in the browser: the standard library, our packages and what they import."""

import gzip
import json
import re
from collections.abc import Iterable
from importlib.metadata import distribution
from importlib.util import find_spec
from pathlib import Path
from zipfile import ZIP_DEFLATED

from cardwidgets.course.contents import listed_in, title_of
from cardwidgets.hosts.site.pyodide import VERSION, Files, unzipped, zipped
from cardwidgets.hosts.site.tab import CELLS
from cardwidgets.hosts.web.pages import Page
from cardwidgets.language import COMPILED, LANGUAGES, compile_catalogues

HERE = Path(__file__).parent

LIBRARIES = (
    *("babel", "chardet", "et_xmlfile", "fastjsonschema", "fsrs", "htpy", "markupsafe"),
    *("latex2mathml", "openpyxl", "segno", "typing_extensions"),
)
"""Each is pure Python, or has a pure form beside its compiled one."""
SELDOM_USED = ("chardet/", "et_xmlfile/", "openpyxl/", "segno/")
"""Imported from a zip, so that the first page does not wait for them to be unpacked."""

_LEFT_OUT = re.compile(
    r"""cardwidgets/(cli|hub|server|tutorials|hosts/room)[./]
    | cardwidgets/(coding/(entries|pupil_shell)|avinas/coding/(bot_process|class_|league))
    | cardwidgets/hosts/(jupyter|web/(?!__init__|addresses|visit))
    | cardwidgets/hosts/site/(?!__init__|running|tab|visit)
    | rules/avinas/environment
    | babel/(messages/|locale-data/(?!(root|LANGUAGES)\.dat))
    | .*(?<!\.py)(?<!\.sql)(?<!\.css)(?<!\.wasm)(?<!\.dat)(?<!\.bin)(?<!\.json)(?<!\.txt)$
    """.replace("LANGUAGES", "|".join(LANGUAGES)),
    re.VERBOSE,
)
FOR_CODE = re.compile(
    r"cardwidgets/((avinas/)?coding/|views/(coding|checking)|ging/challenges|hosts/site/running)"
)
"""Fetched only by a page with code cells."""
UNUSED_STANDARD = re.compile(
    r"""(_pyrepl|_pydatetime|_pyio|bdb|cProfile|cmd|compileall|configparser|ctypes|doctest|ftplib
    |http/(server|cookie\w+)|imaplib|mailbox|modulefinder|multiprocessing|optparse|pdb|pickletools
    |plistlib|poplib|profile|pstats|pyclbr|pydoc|smtplib|socketserver|tarfile|tomllib|trace
    |unittest|wave|wsgiref|xmlrpc)[./]""",
    re.VERBOSE,
)


def standard_library(pyodide: Files) -> Files:
    files = unzipped(pyodide["python_stdlib.zip"])
    return {path: data for path, data in files.items() if not UNUSED_STANDARD.match(path)}


def package_files(name: str) -> Files:
    """Everything in an installed package, or a lone module."""
    spec = find_spec(name)
    assert spec and spec.origin
    origin = Path(spec.origin)
    if not spec.submodule_search_locations:
        return {origin.name: origin.read_bytes()}
    paths = sorted(path for path in origin.parent.rglob("*") if "__pycache__" not in path.parts)
    named = {path.relative_to(origin.parents[1]).as_posix(): path for path in paths}
    return {
        name: path.read_bytes()
        for name, path in named.items()
        if path.is_file() and not _LEFT_OUT.match(name)
    }


def packages() -> Files:
    files: Files = {}
    for name in ("rules", "cardwidgets", *LIBRARIES):
        files |= package_files(name)
    files["latex2mathml/__init__.py"] = b""  # It would ask pip's records for its version.
    for language in LANGUAGES[1:]:
        files[f"cardwidgets/locale/{language}/{COMPILED}"] = compile_catalogues(language)
    return files


def bundle(python: Files, notebooks: Files, pages: Iterable[Page]) -> bytes:
    """For `unpack` in worker.js, which is many times quicker than Python's zipfile."""
    seldom = {path: data for path, data in python.items() if path.startswith(SELDOM_USED)}
    usual = (path for path in python if path not in seldom and not FOR_CODE.match(path))
    files = {f"python/{path}": python[path] for path in usual}
    files["libraries.zip"] = zipped(seldom, ZIP_DEFLATED)
    for path, data in notebooks.items():  # All that the map reads of them.
        notebook = json.loads(data)
        metadata = notebook["metadata"] | {"title": title_of(notebook["cells"])}
        for kind, name in (each for cell in notebook["cells"] for each in listed_in(cell)):
            metadata["cardschool"].setdefault(kind, []).append(name)
        files[f"lessons/{path}"] = json.dumps({"metadata": metadata}).encode()
    cells = {page.name: list(page.code.items()) for page in pages}
    files[f"lessons/{CELLS}"] = json.dumps(cells).encode()
    return _packed(files)


def code_bundle(python: Files) -> bytes:
    return _packed({f"python/{it}": data for it, data in python.items() if FOR_CODE.match(it)})


def _packed(files: Files) -> bytes:
    listing = json.dumps([(path, len(data)) for path, data in files.items()]).encode()
    return gzip.compress(b"".join((len(listing).to_bytes(4), listing, *files.values())), 6, mtime=0)


def licences(editor: dict[str, str]) -> str:
    """Of everything that the site hands to a visitor."""
    texts = {
        path.stem: path.read_text(encoding="utf-8").replace("{version}", VERSION)
        for path in sorted((HERE / "licences").glob("*.txt"))
    }
    for name in ("cardschool", *LIBRARIES):
        found = distribution(name)
        for file in found.files or ():
            if re.match("LICEN[CS]E", file.name):
                texts[f"{found.name} {found.version}: {file.name}"] = file.read_text("utf-8")
    return "\n\n".join(f"{title}\n{'=' * 79}\n\n{text}" for title, text in (texts | editor).items())
