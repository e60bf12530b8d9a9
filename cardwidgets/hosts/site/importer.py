"""Imports our bytecode from memory, since each look at Pyodide's file system is slow.

worker.js runs this file before anything else of ours is there. bundle.py writes the archives.
"""

import gc
import marshal
import sys
from importlib.machinery import ModuleSpec, SourcelessFileLoader
from importlib.util import spec_from_file_location
from pathlib import Path

HERE = Path(__file__).parent
_held: dict[str, bytes] = {}
"""By path: bytecode, and the archive of each package that is unpacked only if it is imported."""


def _unpack(archive: bytes) -> None:
    held, files = marshal.loads(archive)
    _held.update(held)
    for folder in {path.rpartition("/")[0] for path in files}:
        (HERE / folder).mkdir(parents=True, exist_ok=True)
    for path, data in files.items():
        with open(f"{HERE}/{path}", "wb", buffering=0) as file:  # noqa: PTH123
            file.write(data)


class FromMemory(SourcelessFileLoader):
    @classmethod
    def find_spec(cls, name: str, *_where: object) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        if packed := _held.get(f"{stem}.xz"):
            import lzma

            _unpack(lzma.decompress(packed))
            del _held[f"{stem}.xz"]  # Only now: a cell's time limit may end the line above.
        for path in (f"{stem}.pyc", f"{stem}/__init__.pyc"):
            if path in _held:
                return spec_from_file_location(name, loader=cls(name, f"{HERE}/{path}"))
        return None

    def get_data(self, path: str) -> bytes:
        return _held.get(path.removeprefix(f"{HERE}/")) or super().get_data(path)


def install(archive: bytes) -> None:
    # Nearly all that the first page makes is modules and classes, which a collection cannot free.
    gc.set_threshold(200_000)
    _unpack(archive)
    sys.meta_path.insert(0, FromMemory)
