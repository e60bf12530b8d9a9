"""Writing the site. A page names its script, which names all else by its contents, so files of two
editions never meet."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED

from cardwidgets import formats
from cardwidgets.course.catalogue import every_page
from cardwidgets.files import joined_text, write_whole
from cardwidgets.hosts.site import bundle, frame
from cardwidgets.hosts.site.editor import editor_files
from cardwidgets.hosts.site.pyodide import Files, compiled, fetch_pyodide, zipped
from cardwidgets.hosts.web import pages
from cardwidgets.hosts.web.addresses import picture_files
from cardwidgets.hosts.web.pages import Page, read_page
from cardwidgets.language import user_error
from cardwidgets.output import refuse_to_replace
from rules.steps import Progress, Steps

HERE = Path(__file__).parent
CONTENTS = "cardschool-site.json"
"""Lists what a build wrote, which is all that the next may remove."""
Named = tuple[str, bytes]


def build_site(out: Path, course: Path, cache: Path) -> Steps[Files]:
    """`course` has a folder of notebooks for each language; `cache` keeps what can be reused."""
    earlier = _earlier_files(out)
    paths = every_page(course)
    yield Progress(0, len(paths))
    pyodide, python = fetch_pyodide(cache), bundle.packages()
    standard = compiled(bundle.standard_library(pyodide), pyodide, cache, lean=True)
    bytecode = compiled(python, pyodide, cache)
    read = []
    for path in paths:
        with in_nobodys_home():
            read.append(read_page(path))
        yield Progress(len(read), len(paths))

    notebooks = {path.relative_to(course).as_posix(): path.read_bytes() for path in paths}
    archive, seldom_used = bundle.bundle(bytecode, notebooks, read)
    downloads = {
        "machine": ("pyodide.wasm", pyodide["pyodide.asm.wasm"]),
        "library": ("python.zip", zipped(standard, ZIP_DEFLATED)),
        "course": ("course.bin", archive),
        "seldom": ("seldom.bin", seldom_used),
    }
    files = _visited_files(read, notebooks, pyodide, downloads, cache)
    edition = {"name": _digest(*files.values()), "files": list(files)}
    files |= notebooks
    files["offline.js"] = _script(edition, joined_text(HERE / "offline.js"))
    files[".nojekyll"] = b""
    _publish(files, out, earlier)
    return files


def _visited_files(
    read: list[Page], notebooks: Files, pyodide: Files, downloads: dict[str, Named], cache: Path
) -> Files:
    """All that a visit may need, with each file before those that name it."""
    editor, files, licences = editor_files(cache)

    def static(name: str, data: bytes) -> str:
        name = name.replace(".", f"-{_digest(data)}.")
        files[f"static/{name}"] = data
        return name

    files |= picture_files()
    runtime = {
        "downloads": {
            key: {"file": static(name, data), "size": len(data)}
            for key, (name, data) in downloads.items()
        },
        # As .js, since many servers give .mjs a type that browsers refuse.
        "scripts": [
            static("loader.js", pyodide["pyodide.mjs"]),
            static("pyodide.js", pyodide["pyodide.asm.mjs"]),
        ],
        "lock": json.loads(pyodide["pyodide-lock.json"]) | {"packages": {}},
    }
    source = joined_text(HERE / "download.js", HERE / "storage.js", HERE / "worker.js")
    worker = static("worker.js", _script(runtime, source))
    styles = static("course.css", pages.styles(HERE / "site.css").encode())
    # So that the script changes with anything else: by its name a page of another edition is known.
    drafts = (frame.document(page, "", styles, worker, editor).encode() for page in read)
    edition = _digest(*drafts, *notebooks.values())
    script = static(
        "course.js", _script(edition, pages.script(HERE / "download.js", HERE / "carrier.js"))
    )
    for page in read:
        files[f"{page.name}.html"] = frame.document(page, script, styles, worker, editor).encode()
    return files | {
        "index.html": frame.entrance(read).encode(),
        frame.MANIFEST: json.dumps(frame.APP).encode(),
        frame.ICON: (HERE / frame.ICON).read_bytes(),
        # With a byte order mark, since a server may name no encoding.
        frame.LICENCES: bundle.licences(licences).encode("utf-8-sig"),
    }


def _script(edition: object, source: str) -> bytes:
    return f"const EDITION = {json.dumps(edition)};\n{source}".encode()


def _digest(*parts: bytes) -> str:
    return sha256(b"".join(parts)).hexdigest()[:16]


@contextmanager
def in_nobodys_home() -> Iterator[Path]:
    """The teacher's pages must not see, and so publish, the builder's own lists and quizzes."""
    own = os.environ.get("CARDSCHOOL_HOME", "")
    with TemporaryDirectory(ignore_cleanup_errors=True) as os.environ["CARDSCHOOL_HOME"]:
        try:
            yield Path(os.environ["CARDSCHOOL_HOME"])
        finally:
            os.environ["CARDSCHOOL_HOME"] = own


def _earlier_files(out: Path) -> set[str]:
    with suppress(OSError, ValueError, LookupError, TypeError):
        return set(formats.SITE_CONTENTS.read((out / CONTENTS).read_bytes())["files"])
    # Such files as .git and CNAME belong to the place where it is published.
    if out.exists() and any(path.name[0] != "." and path.name != "CNAME" for path in out.iterdir()):
        raise user_error(
            "{folder} holds other files. Name a new or empty folder for the site.", folder=out
        )
    return set()


def _publish(files: Files, out: Path, earlier: set[str]) -> None:
    def list_contents(names: set[str]) -> None:
        write_whole(out / CONTENTS, formats.SITE_CONTENTS.write(files=sorted(names)).encode())

    refuse_to_replace((out / name, data) for name, data in files.items() if name not in earlier)
    list_contents(earlier | set(files))  # First, so that a build cut short can be run again.
    for name, data in files.items():
        if not ((out / name).exists() and (out / name).read_bytes() == data):
            write_whole(out / name, data)
    for path in list(out.rglob("*")):
        if path.relative_to(out).as_posix() in earlier - set(files):
            path.unlink()
    list_contents(set(files))
