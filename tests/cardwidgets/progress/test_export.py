import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardwidgets.errors import UserError
from cardwidgets.language import speaking
from cardwidgets.progress import MAX_EXPORT_BYTES, Export, Learner, Work, export, read_export
from cardwidgets.progress.attempt import FIELDS
from cardwidgets.progress.schema import ATTEMPT, are_attempts
from tests.learners import counts_by_rule, make_default

SAMPLE = (Path(__file__).parents[2] / "samples" / "progress-v1.json").read_bytes()
TEXT = SAMPLE.decode("utf-8")


def test_a_fresh_computer_takes_up_the_imported_learner(book, attempt):
    open_page = book.learner.id
    book.remember("pack", "plain")
    imported = book.import_export(SAMPLE)
    assert (imported.attempts, imported.current.name) == (3, "Рута")
    assert book.learners() == [imported.current]
    assert book.solved_exercises() == {"trick-winner-1": False, "quiz": True}
    book.record(attempt(), learner=open_page)
    assert len(book.attempts()) == 4


def test_importing_twice_changes_nothing(book, attempt):
    book.record(attempt())
    book.import_export(SAMPLE)
    before = book.export_all()
    for data in (SAMPLE, before):
        again = book.import_export(data)
        assert again.attempts == 0
        assert book.export_all() == before


def test_two_computers_of_one_unnamed_learner_end_up_alike(computer, attempt):
    home, binder = computer("home"), computer("binder")
    home.record(attempt(exercise="one"))
    binder.record(attempt(exercise="one"))
    binder.record(attempt(day=3, exercise="two"))
    from_home, from_binder = home.export(), binder.export()
    home.import_export(from_binder, into=home.learner.id)
    binder.import_export(from_home, into=binder.learner.id)
    home.import_export(binder.export())
    assert len(home.learners()) == len(binder.learners()) == 1
    assert home.attempts() == binder.attempts() and len(home.attempts()) == 3
    assert home.mastery(2e9) == binder.mastery(2e9)
    assert counts_by_rule(home)["ging.ging"].clean == 2


@pytest.mark.parametrize("work", ["an answer", "a saved game"])
def test_two_unnamed_learners_stay_two_and_are_told_apart(computer, attempt, work):
    here, there = computer("here"), computer("there")
    here.record(attempt()) if work == "an answer" else here.remember("match", "deal 1\n" * 20)
    there.record(theirs := attempt())
    mine = here.export()
    imported = here.import_export(there.export())
    assert here.export() == mine
    assert imported.current.label == here.learner.label == "Unnamed learner 1"
    assert [one.label for one in imported.learners] == ["Unnamed learner 2"]
    assert here.attempts(learner=here.named("unnamed learner 2").id) == [theirs]
    assert here.named("") is None


@pytest.mark.parametrize(("name", "names"), [("", ["", "Рута"]), ("рута", ["рута", "Рута (2)"])])
def test_another_persons_work_is_kept_apart_until_combined(book, attempt, name, names):
    book.record(attempt())
    mine = book.rename(name) if name else book.learner
    [theirs] = book.import_export(SAMPLE).learners
    assert [learner.name for learner in book.learners()] == names
    assert book.learner == mine and len(book.attempts()) == 1
    book.combine(theirs.id, into=mine.id)
    assert book.import_export(SAMPLE).attempts == 0
    assert len(book.learners()) == 1 and len(book.attempts()) == 4


def test_everyone_moves_and_the_current_learner_stays_current(computer, attempt):
    old, new = computer("old"), computer("new")
    old.record(attempt())
    ona = make_default(old, old.add_learner("Ona").id)
    assert new.import_export(old.export_all()).current == ona
    assert new.export_all() == old.export_all()
    with pytest.raises(UserError, match="one learner"):
        new.import_export(old.export_all(), into=ona.id)


def test_conflicting_saved_games_are_both_kept(computer):
    here, there = computer("here"), computer("there")
    here.remember("match", "older")
    there.import_export(old := here.export())
    there.remember("match", "newer")
    here.import_export(there.export())
    assert (here.recall("match"), here.displaced("match")) == ("newer", ["older"])
    here.forget("match")
    here.import_export(old)
    assert here.recall("match") is None


def test_a_value_from_a_fast_clock_can_be_replaced(book):
    book.import_export(SAMPLE.replace(b'"time":17', b'"time":97'))
    book.remember("pack", "two-colour")
    book.import_export(SAMPLE.replace(b'"time":17', b'"time":97'))
    assert book.recall("pack") == "two-colour"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_a_file_saved_by_an_editor_reads_the_same(encoding):
    pretty = json.dumps(json.loads(TEXT), indent=2, sort_keys=True, ensure_ascii=False)
    assert read_export(pretty.replace("\n", "\r\n").encode(encoding)) == read_export(SAMPLE)


def edited(old, new):
    assert old in TEXT
    return new.join(TEXT.rsplit(old, 1)).encode()


REFUSED = {
    "empty": b" \n",
    "cut short": SAMPLE[:-40],
    "not a cardschool": b'{"cells": [], "nbformat": 4}',
    "not a cardschool progress": b"\x89PNG\r\n\x1a\n\xff",
    "newer cardschool": edited('"version": 1', '"version": 2, "more": 0'),
    "nested too deeply": b"[" * 200_000,
    "encoding": TEXT.encode("cp1251", "replace"),
    "at line 8": edited('"correct":true', '"correct" true'),
    r"attempts\[2\].seconds": edited('"seconds":6.0', '"seconds":NaN'),
    r"attempts\[2\].time": edited('"time":1700086400.0', '"time":1e999'),
    r"attempts\[2\].hints": edited('"hints":0', f'"hints":{2**63}'),
    "too long": edited('"hints":0', f'"hints":{"9" * 5000}'),
    r"attempts\[2\].answer": edited('"answer":"', '"answer":"\\ud800'),
    r"attempts\[2\].correct": edited('"correct":true', '"correct":1'),
    r"attempts\[2\].context": edited('"sitting":1', '"sitting":{"a":1}'),
    r"learners\[0\].name": edited("Рута", "Ру\\nта"),
    "given twice": edited('"hints":0', '"hints":0,"hints":1'),
    "same id": edited('"id":"a3"', '"id":"a2"'),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_bad_file_is_refused_by_its_cause_and_changes_nothing(book, cause):
    before = book.export_all()
    with pytest.raises(UserError, match=cause) as refusal:
        book.import_export(REFUSED[cause])
    assert "\n" not in str(refusal.value)
    assert book.export_all() == before


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_file_cut_anywhere_is_called_cut_short(encoding):
    data = TEXT.rstrip().encode(encoding)
    for length in range(4, len(data)):
        with pytest.raises(UserError, match="cut short"):
            read_export(data[:length])


def test_refusals_are_translated():
    with speaking("ru"), pytest.raises(UserError, match="Файл пуст"):
        read_export(b"")


def test_what_is_too_large_to_import_is_not_exported(book, monkeypatch):
    book.import_export(SAMPLE)
    monkeypatch.setattr(export, "MAX_EXPORT_BYTES", len(SAMPLE))
    assert read_export(book.export())
    monkeypatch.setattr(export, "MAX_EXPORT_BYTES", len(SAMPLE) - 1)
    with pytest.raises(UserError, match="too large"):
        read_export(SAMPLE)
    with pytest.raises(UserError, match="does not fit"):
        book.export()


@pytest.mark.parametrize("size", [1000, pytest.param(100_000, marks=pytest.mark.slow)])
def test_a_long_history_goes_out_and_comes_back(book, attempt, size):
    context = {"code": "1-7KQ2-9XBT", "question": 12, "sitting": 2}
    attempts = (attempt(task=f"{n:6}" + " 10♥" * 61, context=context) for n in range(size))
    work = Work(Learner("id", "Ona"), tuple(attempts))
    data = export.write_export([work])
    assert len(data) / size * 100_000 < MAX_EXPORT_BYTES / 2
    assert book.import_export(data).attempts == size
    assert read_export(book.export()) == Export((work,))


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters()),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(), inner, max_size=2),
    max_leaves=3,
) | st.sampled_from(["\ud800", "\0", 10**400, -1, 2**31 - 1, 32_503_680_000])


def places(node):
    keys = node if isinstance(node, dict) else range(len(node)) if isinstance(node, list) else ()
    for key in keys:
        yield node, key
        yield from places(node[key])


def test_any_value_in_any_place_is_refused_or_survives_a_round_trip(computer):
    book = computer()

    @settings(max_examples=250)
    @given(st.integers(0, len(list(places(json.loads(TEXT)))) - 1), JSON)
    def check(index, value):
        document = json.loads(TEXT)
        parent, key = list(places(document))[index]
        parent[key] = value
        try:
            read = read_export(json.dumps(document).encode())
        except UserError as error:
            assert len(str(error).splitlines()) == 1
        else:
            book.import_export(read)
            assert book.notice is None

    check()
    assert read_export(book.export_all())


@pytest.mark.parametrize("field", FIELDS)
def test_attempts_checked_together_fare_as_each_does_alone(field):
    sound = json.loads(TEXT)["learners"][0]["attempts"]
    texts = ("", "x" * 200, "x" * 201, "x" * 20_001, "a\0b", "♥\ud800♥", "a\n")
    numbers = (-1, 0, 1, 1.0, 0.5, -0.5, 2**31, 1e11, float("inf"), True)
    for value in (*texts, *numbers, None, [], {}, {"a": 1}, {"a": None}, {"": 1}):
        odd = sound[0] | {field: value}
        assert are_attempts([*sound, odd, *sound]) == (ATTEMPT.fault(odd) is None), value
    renamed = {name.replace(field, "other"): value for name, value in sound[0].items()}
    assert not any(are_attempts([*sound, odd]) for odd in (renamed, sound[0] | renamed, [], None))


@settings(max_examples=200)
@given(st.integers(0, len(SAMPLE)), st.integers(0, 9), st.binary(max_size=6))
def test_garbled_bytes_raise_nothing_but_a_refusal(start, length, noise):
    with suppress(UserError):
        read_export(SAMPLE[:start] + noise + SAMPLE[start + length :])


def test_a_pages_draft_is_not_work(book):
    book.remember("page.draft.first-card", draft := "x" * 100)
    assert read_export(book.export()).learners[0].values == ()
    assert [book.import_export(SAMPLE).current] == book.learners()
    assert book.recall("page.draft.first-card") == draft


def test_an_import_in_steps_shows_progress_and_can_be_dropped_at_any(book, monkeypatch):
    monkeypatch.setattr(export, "ATTEMPTS_A_STEP", 1)
    before, shares = book.export_all(), []
    for done, total in book.import_steps(SAMPLE):
        assert book.export_all() == before
        shares.append(done / total)
    assert shares == sorted(set(shares)) and len(shares) > 3 and book.count() == 3
