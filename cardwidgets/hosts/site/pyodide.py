"""Fetching Pyodide, and having its Python compile bytecode. Both are kept for the next build."""

import re
import shutil
import subprocess
import tarfile
from base64 import b64encode
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from hashlib import sha256, sha512
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from cardwidgets.files import write_whole
from cardwidgets.language import user_error

VERSION = "314.0.8"
SHA512 = "74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="
PARTS = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
)

Files = dict[str, bytes]
"""By path, with forward slashes."""

# Bytecode suits only the Python that made it, so this runs in Pyodide.
_COMPILE = """
import marshal
from importlib.util import MAGIC_NUMBER
from zipfile import ZipFile

with ZipFile("/in.zip") as sources, ZipFile("/out.zip", "w") as out:
    for name in sources.namelist():
        key, optimize, path = name.split("/", 2)
        code = compile(sources.read(name), path, "exec", dont_inherit=True, optimize=int(optimize))
        out.writestr(key, MAGIC_NUMBER + bytes(12) + marshal.dumps(code))
"""


def fetch_pyodide(cache: Path) -> Files:
    (package,) = fetch_packages([f"pyodide@{VERSION}"], SHA512, cache)
    return {name: package[name] for name in PARTS}


def fetch_packages(names: Sequence[str], checksum: str, cache: Path) -> Iterator[Files]:
    """Each is NAME@VERSION. The checksum is of their archives, one after another."""
    kept = [cache / f"{re.sub('[@/]', '-', name).lstrip('-')}.tgz" for name in names]
    if not (all(path.exists() for path in kept) and _checksum(kept) == checksum):
        with TemporaryDirectory() as folder:
            _run("npm", "pack", *names, "--ignore-scripts", within=folder)
            if _checksum([Path(folder, path.name) for path in kept]) != checksum:
                raise user_error("What npm fetched does not have the expected checksum.")
            for path in kept:
                write_whole(path, Path(folder, path.name).read_bytes())
    for path in kept:
        with tarfile.open(path) as archive:
            found = ((it.name.partition("/")[2], archive.extractfile(it)) for it in archive)
            yield {name: file.read() for name, file in found if file}


def _checksum(paths: Sequence[Path]) -> str:
    return b64encode(sha512(b"".join(path.read_bytes() for path in paths)).digest()).decode()


def compiled(files: Files, pyodide: Files, cache: Path, *, lean: bool = False) -> Files:
    """The files with each .py as a .pyc. Lean bytecode has no docstrings and no asserts."""
    # Pyodide's own package reads its docstrings.
    names = {
        path: f"{2 if lean and 'pyodide/' not in path else 0}/{path}"
        for path in files
        if path.endswith(".py")
    }
    keys = {path: sha256(name.encode() + files[path]).hexdigest() for path, name in names.items()}
    kept = cache / f"bytecode-{VERSION}{'-lean' * lean}.zip"
    code: Files = {}
    with suppress(OSError, BadZipFile):
        code = unzipped(kept.read_bytes())
    if new := {f"{key}/{names[p]}": files[p] for p, key in keys.items() if key not in code}:
        code |= _in_pyodide(_COMPILE, new, pyodide)
        write_whole(kept, zipped({key: code[key] for key in keys.values()}))
    others = {path: data for path, data in files.items() if path not in keys}
    return others | {f"{path}c": code[key] for path, key in keys.items()}


def _in_pyodide(job: str, files: Files, pyodide: Files) -> Files:
    with TemporaryDirectory() as folder:
        for name, data in {**pyodide, "job.py": job.encode(), "in.zip": zipped(files)}.items():
            Path(folder, name).write_bytes(data)
        _run("node", str(Path(__file__).with_name("run.mjs")), folder, within=folder)
        return unzipped(Path(folder, "out.zip").read_bytes())


def _run(program: str, *arguments: str, within: str) -> None:
    if not (path := shutil.which(program)):
        raise user_error(
            "Building the site needs {program}. Install Node.js 20 or later, with npm.",
            program=program,
        )
    done = subprocess.run(
        [path, *arguments], cwd=within, capture_output=True, text=True, errors="replace"
    )
    if done.returncode:
        said = [line for line in done.stderr.splitlines() if "error" in line.lower()]
        cause = " ".join(line[:200] for line in said[:3]) or done.returncode
        raise user_error("{program} failed: {cause}", program=program, cause=cause)


def zipped(files: Mapping[str, bytes], compression: int = ZIP_STORED) -> bytes:
    """Undated, so that the same files give the same bytes."""
    with ZipFile(whole := BytesIO(), "w") as archive:
        for path, data in sorted(files.items()):
            archive.writestr(ZipInfo(path), data, compression)
    return whole.getvalue()


def unzipped(data: bytes) -> Files:
    with ZipFile(BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}
