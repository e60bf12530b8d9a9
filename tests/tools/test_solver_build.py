import shutil

import pytest
import wasmtime

from rules import Suit
from rules.avinas import ranking
from rules.avinas.coach.encoding import PLACES, mask
from rules.avinas.order import card_points
from tools import solver, solver_tables

MODULE = solver.MODULE.read_bytes()
needs_compiler = pytest.mark.skipif(
    not (shutil.which("clang") and shutil.which("wasm-ld")), reason="needs clang and lld"
)


@pytest.fixture
def copy(tmp_path):
    return shutil.copytree(solver.SOURCE.parent, tmp_path / "search")


def change(file, old, new):
    assert old in file.read_bytes()
    file.write_bytes(file.read_bytes().replace(old, new))


def test_the_module_was_built_from_this_source_and_these_rules():
    assert solver.is_current(MODULE), "Run `python -m tools.solver`."


def test_a_change_of_rules_is_noticed(monkeypatch):
    monkeypatch.setattr(solver_tables, "POINTS", solver_tables.POINTS[::-1])
    assert not solver.is_current(MODULE)


@pytest.mark.parametrize("name", ["search.c", "game.h"])
def test_a_change_of_source_is_noticed(name, copy, monkeypatch):
    monkeypatch.setattr(solver, "SOURCE", copy / "search.c")
    assert solver.is_current(MODULE)
    change(copy / name, b" < ", b" <= ")
    assert not solver.is_current(MODULE)


def test_the_module_is_small_and_asks_nothing_of_its_host():
    assert len(MODULE) < 60_000
    assert not wasmtime.Module(wasmtime.Engine(), MODULE).imports


@pytest.mark.parametrize("trump", Suit)
def test_one_set_of_tables_fits_every_trump_suit(trump):
    order = ranking(trump)
    for card, place in PLACES[trump].items():
        beaters = [other for other in PLACES[trump] if order.beats(other, card)]
        assert solver_tables.BEATERS[place] == mask(beaters, trump)
        assert solver_tables.FELLOWS[place] == mask(order.fellows(card), trump)
        assert solver_tables.POINTS[place] == card_points([card])


@pytest.mark.slow
@needs_compiler
@pytest.mark.parametrize("same_compiler", [True, False])
def test_the_check_sees_through_a_true_stamp_on_other_code(same_compiler, monkeypatch, copy):
    fingerprint = solver.fingerprint()
    change(copy / "search.c", b"MEMO_BITS = 16", b"MEMO_BITS = 15")
    with monkeypatch.context() as patch:
        patch.setattr(solver, "fingerprint", lambda: fingerprint)
        if not same_compiler:
            patch.setattr(solver, "COMPILE", [*solver.COMPILE, "-Os"])
            linker = solver.toolchain("clang")[0]
            patch.setattr(solver, "toolchain", lambda clang: (linker, b"another"))
        honest = solver.build("clang")
        patch.setattr(solver, "SOURCE", copy / "search.c")
        forged = solver.build("clang")
    assert solver.fault(honest, "clang") is None
    expected = "same compiler" if same_compiler else "does not search"
    assert expected in solver.fault(forged, "clang")
