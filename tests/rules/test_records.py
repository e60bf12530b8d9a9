import re
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules import avinas, records
from rules.avinas import record as avinas_record
from rules.ging import record as ging_record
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


@pytest.mark.parametrize(
    ("old", "new", "line", "problem", "rule"),
    [
        ("Avinas record", "Shopping list", 1, Problem.NO_HEADING, None),
        ("Avinas record", "Ging record", 1, Problem.OTHER_GAME, None),
        ("version 1", "version 2", 1, Problem.UNKNOWN_VERSION, None),
        ("traditional", "modern", 2, Problem.BAD_VALUE, None),
        ("number: 243", "rules: basic", 3, Problem.REPEATED_LINE, None),
        ("243", "9" * 5000, 3, Problem.NOT_A_NUMBER, None),
        ("dealer: East", "", 5, Problem.MISSING_LINE, None),
        ("South: KC", "South: KX", 7, Problem.UNREADABLE, None),
        ("South: KC ", "South: ", 7, Problem.ILLEGAL, "avinas.deal"),
        ("West:  QD", "West:  KC", 8, Problem.ILLEGAL, "avinas.pack"),
        ("South 6", "South 8", 11, Problem.ILLEGAL, "avinas.bidding"),
        ("South 6", "West 6", 11, Problem.OUT_OF_TURN, "avinas.bidding"),
        ("trumps: clubs", "trumps: hearts", 12, Problem.ILLEGAL, "avinas.hidden-trump"),
        ("trumps: clubs", "weather: fine", 12, Problem.UNKNOWN_LINE, None),
        ("South 9C 8C", "South AD 8C", 13, Problem.ILLEGAL, "avinas.first-lead"),
        ("South 9C 8C", "South 9C KH", 13, Problem.ILLEGAL, "avinas.follow-suit"),
        ("8C QC JC", "8C QC", 13, Problem.TRICK_SIZE, "avinas.trick-winner"),
        ("8C QC JC", "8C QC JC 8H", 13, Problem.TRICK_SIZE, "avinas.trick-winner"),
        ("trick 2: North 8H", "trick 3: North 8H", 14, Problem.WRONG_TRICK, None),
        ("North 8H QH", "East 8H QH", 14, Problem.OUT_OF_TURN, "avinas.trick-winner"),
        ("not valuable", "wink", 14, Problem.BAD_VALUE, None),
        ("stop\n", "stop: West\n", 19, Problem.ILLEGAL, "avinas.stop"),
        ("stop\n", "\n", 21, Problem.UNFINISHED_DEAL, "avinas.penalty"),
        ("dealer: South", "dealer: North", 22, Problem.WRONG_DEALER, "avinas.deal"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_wrong_avinas_record_names_its_line_and_rule(old, new, line, problem, rule):
    with pytest.raises(RecordError) as caught:
        avinas_record.loads(AVINAS.replace(old, new, 1))
    assert (caught.value.line, caught.value.problem, caught.value.rule) == (line, problem, rule)


@pytest.mark.parametrize(
    ("old", "new", "line", "rule"),
    [
        ("chips: 8", "chips: 2", 3, "ging.end"),
        ("number: 7", "deals: 0", 5, "ging.end"),
        ("A: 8S", "A: AS", 8, "ging.pack"),
        ("number: 7", "deals: 2", 19, "ging.end"),
    ],
)
def test_a_wrong_ging_record_names_its_line_and_rule(old, new, line, rule):
    with pytest.raises(RecordError) as caught:
        ging_record.loads(GING.replace(old, new, 1))
    assert (caught.value.line, caught.value.rule) == (line, rule)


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
