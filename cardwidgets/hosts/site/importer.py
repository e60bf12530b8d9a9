"""Imports our bytecode from memory, since each look at Pyodide's file system is slow.

It goes with the standard library, and runs before Pyodide's own modules, so it imports little.
bundle.py writes the archives.
"""

import gc
import marshal
import os
import sys
from importlib.machinery import ModuleSpec, SourcelessFileLoader
from importlib.util import LazyLoader, spec_from_file_location
from types import ModuleType
from zipimport import zipimporter

HERE = "/course"
UNUSED_AT_FIRST = {"_colorize", "codeop", "fractions", "ipaddress", "locale", "shutil", "tempfile"}
"""These are imported anyway. Each is run only when something in it is used."""
UNUSED_BY_PYODIDE = ("asyncio", "pyodide.webloop", "shutil", "tempfile", "zipfile")
"""It needs these only to await promises and to unpack wheels, so it starts with a stand-in."""
_held: dict[str, bytes] = {}
"""By path: bytecode, and the archive of each seldom used package, which is empty until fetched."""


def _unpack(archive: bytes) -> None:
    held, files = marshal.loads(archive)
    _held.update(held)
    for folder in {path.rpartition("/")[0] for path in files}:
        os.makedirs(f"{HERE}/{folder}", exist_ok=True)  # noqa: PTH103
    for path, data in files.items():
        with open(f"{HERE}/{path}", "wb", buffering=0) as file:  # noqa: PTH123
            file.write(data)


class FromMemory(SourcelessFileLoader):
    @classmethod
    def find_spec(cls, name: str, *_where: object) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        if f"{stem}.xz" in _held:
            import lzma

            from js import seldomUsed  # type: ignore[import-not-found]

            if not _held[f"{stem}.xz"]:
                _held.update(marshal.loads(seldomUsed().to_bytes()))
            _unpack(lzma.decompress(_held[f"{stem}.xz"]))
            del _held[f"{stem}.xz"]  # Only now: a cell's time limit may end the line above.
        for path in (f"{stem}.pyc", f"{stem}/__init__.pyc"):
            if path in _held:
                return spec_from_file_location(name, loader=cls(name, f"{HERE}/{path}"))
        return None

    def get_data(self, path: str) -> bytes:
        return _held.get(path.removeprefix(f"{HERE}/")) or super().get_data(path)


class StandardLibrary(zipimporter):
    def find_spec(self, name: str, target: ModuleType | None = None) -> ModuleSpec | None:
        if (spec := super().find_spec(name, target)) and name in UNUSED_AT_FIRST:
            spec.loader = LazyLoader(self)  # type: ignore[arg-type]
        return spec

    def get_filename(self, name: str) -> str:
        """The inherited method unpacks a whole module to name it, and so each is read twice."""
        return f"{self.archive}/{name.replace('.', '/')}{'/__init__' * self.is_package(name)}.pyc"


def install(archive: bytes) -> str:
    """Returns the folder of the lessons."""
    for name in UNUSED_BY_PYODIDE:  # Anyone else gets the real one.
        del sys.modules[name]
    _unpack(archive)
    sys.meta_path.insert(0, FromMemory)
    sys.path.append(HERE)
    return f"{HERE}/lessons"


if sys.platform == "emscripten":
    # Nearly all that the first page makes is modules and classes, which a collection cannot free.
    gc.set_threshold(200_000)
    sys.path_hooks[sys.path_hooks.index(zipimporter)] = StandardLibrary
    sys.path_importer_cache.clear()
    stand_in = ModuleType("stand_in")
    stand_in.__getattr__ = lambda _name: lambda *_given, **_named: None
    sys.modules.update(dict.fromkeys(UNUSED_BY_PYODIDE, stand_in))
