"""What Python is given in the browser: the standard library, our packages and what they import."""

import gzip
import json
import lzma
import marshal
import re
from collections.abc import Iterable
from importlib.metadata import distribution
from importlib.util import find_spec
from pathlib import Path

from cardwidgets.course.catalogue import listed_in, title_of
from cardwidgets.hosts.site.pyodide import VERSION, Files, unzipped
from cardwidgets.hosts.site.tab import CELLS
from cardwidgets.hosts.web.pages import Page
from cardwidgets.language import COMPILED, LANGUAGES, compile_catalogues

HERE = Path(__file__).parent

LIBRARIES = (
    *("babel", "chardet", "et_xmlfile", "fastjsonschema", "fsrs", "htpy", "markupsafe"),
    *("latex2mathml", "openpyxl", "segno", "typing_extensions"),
)
"""Each is pure Python, or has a pure form beside its compiled one."""
SELDOM_USED = (
    *("babel", "cardwidgets/classroom", "chardet", "fastjsonschema", "latex2mathml", "openpyxl"),
    "segno",
)
"""The first page does not wait for these to be unpacked."""
FETCHED_LATER = ("chardet", "latex2mathml", "openpyxl", "segno")
"""Never one that marking an answer or saving work needs, since the network may be gone."""

_LEFT_OUT = re.compile(
    r"""cardwidgets/(cli|hub|server|tutorials|hosts/room)[./]
    | cardwidgets/(coding/(entries|pupil_shell)|\w+/coding/(bot_process|class_|league))
    | cardwidgets/hosts/(jupyter|web/(?!__init__|addresses|visit))
    | cardwidgets/hosts/site/(?!__init__|running|tab|visit)
    | rules/\w+/environment
    | babel/(messages/|locale-data/(?!(root|LANGUAGES)\.dat))
    | .*(?<!\.py)(?<!\.sql)(?<!\.css)(?<!\.wasm)(?<!\.dat)(?<!\.bin)(?<!\.json)(?<!\.txt)$
    """.replace("LANGUAGES", "|".join(LANGUAGES)),
    re.VERBOSE,
)
UNUSED_STANDARD = re.compile(
    r"""(_pyrepl|_pydatetime|_pyio|bdb|cProfile|cmd|compileall|configparser|ctypes|doctest|ftplib
    |http/(server|cookie\w+)|imaplib|mailbox|modulefinder|multiprocessing|optparse|pdb|pickletools
    |plistlib|poplib|profile|pstats|pyclbr|pydoc|smtplib|socketserver|tarfile|tomllib|trace
    |unittest|wave|wsgiref|xmlrpc)[./]""",
    re.VERBOSE,
)


def standard_library(pyodide: Files) -> Files:
    files = unzipped(pyodide["python_stdlib.zip"])
    files["site_importer.py"] = (HERE / "importer.py").read_bytes()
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


def bundle(python: Files, notebooks: Files, pages: Iterable[Page]) -> tuple[bytes, bytes]:
    """What every visit waits for, and the packages that are fetched later."""
    files, seldom = dict(python), Files()
    for folder in SELDOM_USED:
        inside = {path: files.pop(path) for path in list(files) if path.startswith(f"{folder}/")}
        files[f"{folder}.xz"] = b""
        archives = seldom if folder in FETCHED_LATER else files
        archives[f"{folder}.xz"] = lzma.compress(_archive(inside), preset=3)
    for path, data in notebooks.items():  # All that the map reads of them.
        notebook = json.loads(data)
        metadata = notebook["metadata"] | {"title": title_of(notebook["cells"])}
        for kind, name in (each for cell in notebook["cells"] for each in listed_in(cell)):
            metadata["cardschool"].setdefault(kind, []).append(name)
        files[f"lessons/{path}"] = json.dumps({"metadata": metadata}).encode()
    cells = {page.name: list(page.code.items()) for page in pages}
    files[f"lessons/{CELLS}"] = json.dumps(cells).encode()
    return gzip.compress(_archive(files), 6, mtime=0), marshal.dumps(seldom, 2)


def _archive(files: Files) -> bytes:
    """For importer.py. A game is found by listing files, so its registration stays one."""
    held = {it: files[it] for it in files if re.search(r"(?<!/registration)\.(pyc|xz)$", it)}
    others = {it: files[it] for it in files if it not in held}
    return marshal.dumps((held, others), 2)  # Later versions vary from run to run.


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
