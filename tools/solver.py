"""Builds the solver's search.wasm from its C source and the engine: `python -m tools.solver`.

It needs clang and lld. With --check it writes nothing, and fails unless the committed module is
what the source builds.
"""

import argparse
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path
from random import Random

from rules.avinas import BASIC, PACK, TRADITIONAL
from rules.avinas.actions import positions
from rules.avinas.coach import RandomPlayer
from rules.avinas.coach.arena import play_deal, random_deals
from rules.avinas.coach.search import Search
from rules.avinas.coach.solver import OpenCards
from rules.avinas.dealing import HAND_SIZE
from tools.solver_tables import header

SOURCE = Path(__file__).parents[1] / "rules/avinas/coach/search/search.c"
MODULE = SOURCE.with_suffix(".wasm")
# The features are spelled out because each release of clang assumes more of the browser.
COMPILE = ["--target=wasm32", "-mcpu=mvp", "-mbulk-memory", "-msimd128"]
COMPILE += ["-std=c11", "-O2", "-ffreestanding"]
LINK = ["--no-entry", "--strip-all", "--stack-first"]


def fingerprint() -> bytes:
    """Of all that goes into the module, apart from the compiler."""
    files = sorted(SOURCE.parent.glob("*.[ch]"), key=lambda file: file.name)
    parts = [*(file.read_text(encoding="utf-8") for file in files), header(), *COMPILE, *LINK]
    return sha256("\n".join(parts).encode()).hexdigest().encode()


def stamp(name: bytes, text: bytes) -> bytes:
    """A custom section, which may follow any module. It must be under 128 bytes."""
    section = bytes([len(name)]) + name + text
    return bytes([0, len(section)]) + section


def is_current(module: bytes) -> bool:
    """Whether `module` says that it was built from this source. This needs no compiler."""
    return module.endswith(stamp(b"source", fingerprint()))


def toolchain(clang: str) -> tuple[str, bytes]:
    """The linker that goes with `clang`, and a digest of the versions of both."""
    linker = _output(clang, "--target=wasm32", "-print-prog-name=wasm-ld")
    versions = "\n".join(_output(program, "--version") for program in (clang, linker))
    return linker, sha256(versions.encode()).hexdigest().encode()


def build(clang: str) -> bytes:
    linker, versions = toolchain(clang)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "tables.h").write_text(header(), encoding="utf-8")
        module = folder / "search.wasm"
        objects = {each: folder / f"{each.stem}.o" for each in sorted(SOURCE.parent.glob("*.c"))}
        # In two steps, or clang would also run whichever wasm-opt it finds.
        for source, code in objects.items():
            _output(clang, *COMPILE, "-Wall", "-Wextra", "-I", folder, "-c", source, "-o", code)
        _output(linker, *LINK, *objects.values(), "-o", module)
        return module.read_bytes() + stamp(b"tools", versions) + stamp(b"source", fingerprint())


def questions(deals: int = 100) -> Iterator[bytes]:
    """Seeded positions at every depth, under both kinds of lead and each kind of count."""
    rng = Random(0)
    for number in range(deals):
        (deal,) = random_deals((BASIC, TRADITIONAL)[number % 2], 1, rng, sevens_only=True)
        end = play_deal(deal, [RandomPlayer()] * 4, rng, knocks=False)
        position = positions(end)[-1 - len(PACK) + number // 2 % HAND_SIZE * 4]
        for count_cards in (False, True):
            search = OpenCards(position, count_cards)
            yield from map(search.question, (None, *search.plays()))


def behaviour(module: bytes) -> list[tuple[int, int]]:
    """Each answer, and the nodes that it took. Compilers may differ in neither."""
    search = Search(module)
    return [(search.answer(question), search.nodes()) for question in questions()]


def fault(module: bytes, clang: str) -> str | None:
    """How `module` differs from what the source builds, if it does."""
    if not is_current(module):
        return "was built from another source, or from other rules"
    fresh = build(clang)
    if stamp(b"tools", toolchain(clang)[1]) in module:
        return None if fresh == module else "is not what the same compiler builds from its source"
    # Another compiler gives other bytes, which must still search in just the same way.
    return None if behaviour(fresh) == behaviour(module) else "does not search as its source does"


def _output(*command: str | Path) -> str:
    if not shutil.which(command[0]):
        sys.exit(f"{command[0]} was not found. Building the solver needs clang and lld.")
    run = subprocess.run(command, stdout=subprocess.PIPE, encoding="utf-8")
    if run.returncode:
        sys.exit(f"{command[0]} failed.")
    return run.stdout.strip()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    parser.add_argument("--clang", default="clang", help="the compiler, such as clang-19")
    options = parser.parse_args()
    if not options.check:
        MODULE.write_bytes(build(options.clang))
        print(f"Wrote {MODULE.name}, {MODULE.stat().st_size:,} bytes.")
    elif problem := fault(MODULE.read_bytes(), options.clang):
        sys.exit(f"{MODULE.name} {problem}. Run `python -m tools.solver`.")
    else:
        print(f"{MODULE.name} matches its source.")


if __name__ == "__main__":
    main()
