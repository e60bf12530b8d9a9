import re
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules import avinas, ging, records
from rules.avinas import record as avinas_record
from rules.ging import record as ging_record
from rules.ging.ruleset import VARIANTS
from rules.records import Problem, RecordError

ROOT = Path(__file__).parents[2]
AVINAS = (ROOT / "tests/samples/avinas-record-v1.txt").read_text(encoding="utf-8")
GING = (ROOT / "tests/samples/ging-record-v1.txt").read_text(encoding="utf-8")
BOTH = pytest.mark.parametrize(
    ("module", "text"), [(avinas_record, AVINAS), (ging_record, GING)], ids=["avinas", "ging"]
)


def in_russian(text):
    ranks = {"J": "валет", "Q": "дама", "K": "король", "A": "туз"}
    suits = {"C": "треф", "S": "пик", "H": "червей", "D": "бубен"}
    text = re.sub(
        r"\b(10|[789JQKA])([CSHD])\b", lambda m: f"{ranks.get(m[1], m[1])} {suits[m[2]]}", text
    )
    for english, russian in {
        "South": "Юг",
        "pass": "пас",
        "trick": "Взятка",
        "clubs": "трефы",
        "face down, not valuable": "Втёмную, не ценная",
    }.items():
        text = text.replace(english, russian)
    return text


def test_the_samples_hold_what_they_did():
    record = avinas_record.loads(AVINAS)
    assert record.match == avinas.Match(avinas.TRADITIONAL, pips=(0, 2), rams=(0, 1))
    assert record.deals[0].stopped and record.deals[0].tricks[1].signal is False
    assert len(record.deals[2].trick.cards) == 2
    assert ging_record.loads(GING).games[-1].chips == (3, 11, 5, 5)


def test_numbered_deals_never_change():
    deals = avinas_record.loads(AVINAS).deals
    assert avinas_record.numbered_deal(244, avinas.TRADITIONAL).pack == deals[1].pack
    assert ging_record.numbered_hands(8) == ging_record.loads(GING).deals[1]


@BOTH
def test_a_sample_is_written_back_as_it_is(module, text):
    assert module.dumps(module.loads(text)) == text


@BOTH
@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r").encode("utf-16"),
        lambda text: "\ufeff" + text.upper(),
        lambda text: "\n\n" + text.lower().replace("\n", " \t\n\n"),
        lambda text: text.replace(" ", "\u00a0").replace("\n", "  # a note\n"),
        lambda text: in_russian(text).encode("utf-8"),
        lambda text: in_russian(text).encode("cp1251"),
    ],
)
def test_a_record_as_people_save_it(module, text, saved):
    assert module.loads(saved(text)) == module.loads(text)


def test_seats_may_be_left_out_of_calls_and_tricks():
    bare = re.sub(r"(?<!dealer:) (South|West|North|East)(?= )", "", AVINAS)
    assert "bids: 6, pass" in bare
    assert avinas_record.loads(bare) == avinas_record.loads(AVINAS)


def test_the_game_is_told_from_the_heading():
    assert [records.game_of(text) for text in (AVINAS, GING.encode())] == ["avinas", "ging"]


def test_a_ging_record_without_chips_keeps_its_dealer():
    start = ging_record.loads("Ging record, version 1\nrules: basic\ndealer: B").start
    assert start == ging.Game.start(dealer=1, chips=8)


def test_agreed_deals_and_the_house_rule_are_written_down():
    start = ging.Game.start(VARIANTS["as-printed"], dealer=1, chips=20, deals=5)
    assert ging_record.dumps(ging_record.Record(start)).splitlines()[1:] == [
        "rules: basic",
        "eldest sweeps: yes",
        "chips: 20",
        "deals: 5",
        "dealer: B",
    ]


def test_a_knock_and_each_signal_are_written_down():
    knocked = AVINAS.replace("South no, North no\ntrick 1: South 9S", "South no, North yes#")
    text = knocked.partition("#")[0] + ", West no, East yes\n"
    assert avinas_record.dumps(avinas_record.loads(text)) == text
    for note, signal in [("face down", None), ("face down, valuable", True)]:
        text = AVINAS.replace("face down, not valuable", note)
        assert avinas_record.loads(text).deals[0].tricks[1].signal is signal
        assert avinas_record.dumps(avinas_record.loads(text)) == text


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("trick 1: South 9C", "trick: South: 9C"),
        ("trick 1: South 9C", "trick 1: South, 9C"),
        ("deal 2", "deal: 2"),
        ("deal 2", "deal"),
        ("stop", "stop: North # twice # over"),
        ("record, version 1", "record 1."),
        ("South 6, West", "South: 6; West"),
        ("dealer", "dea\u00adler\u200b"),
    ],
    ids=range(8),
)
def test_other_ways_to_write_a_line(old, new):
    assert avinas_record.loads(AVINAS.replace(old, new, 1)) == avinas_record.loads(AVINAS)


@pytest.mark.parametrize("padding", ["\n" * records.MAX_BYTES, "#" + "я" * 500_000], ids=range(2))
def test_over_a_megabyte_is_refused(padding):
    for source in (AVINAS + padding, (AVINAS + padding).encode()):
        with pytest.raises(RecordError) as caught:
            avinas_record.loads(source)
        assert caught.value.problem is Problem.TOO_LARGE


@BOTH
@given(data=st.data())
def test_only_our_own_error_comes_out(module, text, data):
    pieces = re.findall(r"\w+|\W", text)
    junk = st.one_of(st.sampled_from([*pieces, "", "0", "-1", "²", "\ud800"]), st.text(max_size=4))
    for _edit in range(data.draw(st.integers(1, 3))):
        pieces[data.draw(st.integers(0, len(pieces) - 1))] = data.draw(junk)
    lines = "".join(pieces).split("\n")
    if data.draw(st.booleans()):
        lines.insert(data.draw(st.integers(0, len(lines))), data.draw(st.sampled_from(lines)))
    for source in ("\n".join(lines), data.draw(st.binary(max_size=40))):
        with suppress(RecordError):
            record = module.loads(source)
            assert module.loads(module.dumps(record)) == record


def test_the_manuals_examples_load():
    manual = (ROOT / "docs/formats/records.md").read_text(encoding="utf-8")
    first, second = re.findall(r"```text\n(.*?)```", manual, re.DOTALL)
    assert avinas_record.loads(first).deals[0].stopped
    assert ging_record.loads(second).deals
