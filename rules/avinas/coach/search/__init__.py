"""Runs search.wasm, which is built from the C files here. It imports nothing from its host."""

import atexit
import sys
from functools import cache, lru_cache, partial
from importlib import import_module
from pathlib import Path
from threading import Lock

WEIGHTS = Path(__file__).with_name("weights.bin")


class Search:
    """One instance of the module. Bytes are written to its memory, and its reply is read there."""

    def __init__(self, module: bytes) -> None:
        self._turn = Lock()  # Other threads run during a call, and there is one memory.
        self._start(module)
        self._address = cache(lambda name: self._call(f"{name}_address"))
        self._has_weights = False

    def answer(self, question: bytes) -> int:
        """The solver's."""
        with self._turn:
            self._write(self._address("question"), question)
            return self._call("answer")

    def nodes(self) -> int:
        """How much has been searched so far, modulo 2³²."""
        with self._turn:
            return self._call("nodes") % 2**32

    def ask_network(self, function: str, deal: bytes, reply_size: int) -> bytes:
        """`function` is one of the exports of playouts.c."""
        with self._turn:
            if not self._has_weights:
                self.use_weights(WEIGHTS.read_bytes())
            self._write(self._address("deal"), deal)
            self._call(function)
            return self._read(self._address("reply"), reply_size)

    def use_weights(self, weights: bytes) -> None:
        self._write(self._address("weights"), weights)
        self._has_weights = True

    def _start(self, module: bytes) -> None:
        # Imported here so that a lesson which never asks the coach does not pay for it.
        import wasmtime

        config = wasmtime.Config()
        config.parallel_compilation = False  # Its threads would outlive their one short job.
        self._store = store = wasmtime.Store(wasmtime.Engine(config))
        exports = wasmtime.Instance(store, wasmtime.Module(store.engine, module), []).exports(store)
        self._calls = {name: f for name, f in exports.items() if isinstance(f, wasmtime.Func)}
        memory = exports["memory"]
        assert isinstance(memory, wasmtime.Memory)
        # The memory never grows, so it stays where it is.
        self._memory = memoryview(memory.get_buffer_ptr(store)).cast("B")

    def _call(self, name: str) -> int:
        return int(self._calls[name](self._store) or 0)

    def _write(self, at: int, data: bytes) -> None:
        self._memory[at : at + len(data)] = data

    def _read(self, at: int, size: int) -> bytes:
        return bytes(self._memory[at : at + size])


class BrowserSearch(Search):
    """The same under Pyodide, where the browser runs the module."""

    def _start(self, module: bytes) -> None:
        js, ffi = import_module("js"), import_module("pyodide.ffi")
        exports = js.WebAssembly.Instance.new(js.WebAssembly.Module.new(ffi.to_js(module))).exports
        self._export = cache(partial(getattr, exports))
        self._window = lru_cache(partial(js.Uint8Array.new, exports.memory.buffer))

    def _call(self, name: str) -> int:
        return int(self._export(name)() or 0)

    def _write(self, at: int, data: bytes) -> None:
        self._window(at, len(data)).assign(data)

    def _read(self, at: int, size: int) -> bytes:
        return bytes(self._window(at, size).to_bytes())


@cache
def loaded() -> Search:
    kind = BrowserSearch if sys.platform == "emscripten" else Search
    return kind(Path(__file__).with_name("search.wasm").read_bytes())


# Left to the very end, the instance would outlive the parts of wasmtime that free it.
atexit.register(loaded.cache_clear)
