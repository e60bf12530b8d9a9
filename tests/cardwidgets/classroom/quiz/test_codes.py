from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardwidgets import game
from cardwidgets.classroom import ClassCode, parse_code
from cardwidgets.classroom.quiz import codes
from cardwidgets.errors import UserError
from cardwidgets.exercises import rules_of

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
GING = ClassCode(("ging.flush", "ging.ging"), length=6)
BOTH = ClassCode(rules_of("traditional"), "traditional", 30, 31)


@st.composite
def class_codes(draw):
    ruleset = draw(st.sampled_from(codes.RULESETS))
    start = draw(st.sampled_from(["", "avinas", "ging"]))
    pool = [rule for rule in rules_of(ruleset) if rule.startswith(start)]
    rules = draw(st.lists(st.sampled_from(pool), min_size=1))
    return ClassCode(tuple(rules), ruleset, draw(st.integers(1, 30)), draw(st.integers(0, 31)))


@given(class_codes())
def test_a_code_is_short_and_reads_back(code):
    assert parse_code(str(code)) == code
    one_game = len({rule[0] for rule in code.rules}) == 1
    assert len(str(code).replace("-", "")) == (9 if one_game else 12)


@given(class_codes())
def test_case_spaces_and_look_alikes_are_forgiven(code):
    text = str(code)
    for typed in (
        text.lower(),
        f" {text.replace('-', chr(0xA0))}\n",
        text.replace("-", " — "),
        text.translate(str.maketrans("01V", "Olu")),
        text.translate(str.maketrans("ABCEHKMPTXY031", "авсенкмртхуозI")),
    ):
        assert parse_code(typed) == code


@pytest.mark.parametrize("code", [GING, BOTH])
def test_every_wrong_character_and_every_swap_is_noticed(code):
    text = str(code).replace("-", "")
    slips = {text[:n] + char + text[n + 1 :] for n in range(len(text)) for char in ALPHABET}
    slips |= {text[:n] + text[n + 1] + text[n] + text[n + 2 :] for n in range(len(text) - 1)}
    for slip in slips - {text}:
        with pytest.raises(UserError, match="slip"):
            parse_code(slip)


@pytest.mark.parametrize(
    ("typed", "cause"), [(" ", "Type"), ("A00-123", "has 6"), ("A00-Ж23-456", "no “Ж”")]
)
def test_a_bad_code_is_told_the_cause(typed, cause):
    with pytest.raises(UserError, match=cause):
        parse_code(typed)


def test_a_later_version_asks_for_an_upgrade():
    with pytest.raises(UserError, match="newer"):
        parse_code("C000000" + codes._check("C000000"))


@pytest.fixture
def one_more_rule(monkeypatch):
    """A thirty-fourth, for which version A has no room."""
    grown = replace(game.game_of("avinas"), rules=(*game.game_of("avinas").rules, "avinas.new"))
    monkeypatch.setitem(game._registered, "avinas", grown)


def test_a_new_rule_leaves_old_codes_as_they_were(one_more_rule):
    code = parse_code("A02-0G4-0MA")
    assert (code.rules, code.length) == (("avinas.trump-order", "avinas.follow-suit"), 4)
    assert str(code) == "A02-0G4-0MA"
    assert parse_code(str(BOTH)) == BOTH


@pytest.mark.parametrize("ruleset", codes.RULESETS)
def test_a_code_with_a_new_rule_reads_back_and_shows_slips(one_more_rule, ruleset):
    code = ClassCode(game.rules_of(ruleset), ruleset, 30, 31)
    assert "avinas.new" in code.rules
    assert parse_code(str(code)) == code
    text = str(code).replace("-", "")
    for n in range(1, len(text)):
        for slip in {text[:n] + char + text[n + 1 :] for char in ("", *ALPHABET)} - {text}:
            with pytest.raises(UserError, match="slip"):
                parse_code(slip)


def test_a_rule_that_this_release_lacks_asks_for_an_upgrade(one_more_rule, monkeypatch):
    text = str(ClassCode(("avinas.new", "ging.flush")))
    monkeypatch.undo()
    with pytest.raises(UserError, match="newer"):
        parse_code(text)


@pytest.mark.parametrize(
    ("rules", "length", "cause"),
    [((), 5, "at least one"), (("avinas.knock",), 5, "not in"), (("ging.end",), 31, "1 to 30")],
)
def test_impossible_settings_are_refused(rules, length, cause):
    with pytest.raises(UserError, match=cause):
        ClassCode(rules, "basic", length)


@given(
    st.text()
    | st.from_regex(f"[AB][{ALPHABET}]{{6,12}}", fullmatch=True).map(lambda s: s + codes._check(s))
)
def test_any_text_is_a_code_or_our_own_error(text):
    with suppress(UserError):
        assert parse_code(text).rules
