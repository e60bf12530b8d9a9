"""The measurements behind the strategy lessons: a study, and the words for its rows."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from cardwidgets.language import Message, _, ngettext, pgettext
from rules.avinas.coach import studies
from rules.avinas.coach.arena import Estimate
from rules.avinas.coach.batches import Finding


class Measurement(NamedTuple):
    question: Callable[[], str]
    unit: Callable[[], str]
    rows: Callable[[], Sequence[str]]
    run: Callable[[int, int], Sequence[Estimate]]
    """From a number of positions and a seed, one estimate for each row. A room pickles it."""
    positions: int
    """In the first run, which is the one that the lesson's advice speaks of."""
    finds: tuple[Finding, ...]
    """What that run finds in each row. The lesson's advice rests on it, and a test reruns it."""
    places: int = 1
    method: Callable[[], str] = Message(
        "Both choices are tried in many positions. Good computer players finish each deal, and "
        "each of them sees only their own cards."
    )


_POINTS, _PIPS = Message("Gain, in card points"), Message("Gain, in pips")
_BY_THUMB = Message(
    "Both choices are tried in many deals, which rule-of-thumb computer players finish with "
    "the cards hidden. A gain means less penalty for your side, or more for the other."
)


def _drawing_trumps(count: int, seed: int) -> list[Estimate]:
    return [studies.drawing_trumps(count, seed)]


def _knocking(count: int, seed: int) -> list[Estimate]:
    knocks = *studies.knocking(count, seed).values(), studies.solid_knock(count, seed)
    return [each.gain for each in knocks]


def _bidding(count: int, seed: int) -> list[Estimate]:
    return list(studies.bidding(count, seed).values())


FIRST_LEAD = Measurement(
    Message("What does the declarer gain by opening with this trump instead of the cheapest?"),
    _POINTS,
    lambda: [
        _("The top trump"),
        _("Your highest of two to four, without the top trump"),
        _("The ace or the ten"),
    ],
    studies.first_lead,
    positions=500,
    finds=("unclear", "loss", "loss"),
)
DRAWING_TRUMPS = Measurement(
    Message("Is it better to lead the highest trump left than a plain ace?"),
    _POINTS,
    lambda: [_("Your side declares, in trick 3 or 4, and trumps are still out")],
    _drawing_trumps,
    positions=300,
    finds=("gain",),
)
FEEDING = Measurement(
    Message("What do you gain by throwing an ace or a ten instead of your cheapest card?"),
    _POINTS,
    lambda: [
        _("You play last, and your partner has the trick"),
        _("Your partner is winning, but an opponent is still to play and may beat it"),
        _("You play last, and the opponents have the trick"),
    ],
    studies.feeding,
    positions=150,
    finds=("gain", "loss", "loss"),
)
COUNTING = Measurement(
    Message("What does counting gain in one decision, with four tricks left?"),
    lambda: pgettext("a column of figures", "Gain"),
    lambda: [
        _("Remembering the cards that have gone (in card points)"),
        _("Aiming at the penalty, not just at the most card points (in penalty points)"),
    ],
    studies.counting,
    positions=300,
    finds=("gain", "unclear"),
    places=2,
)
FACE_DOWN = Measurement(
    Message("What do you gain by leading the same card face down instead of face up?"),
    _POINTS,
    lambda: [
        _("An ace or a ten, among rule-of-thumb players"),
        _("Your cheapest card, among rule-of-thumb players"),
        _("An ace or a ten, among good players"),
        _("Your cheapest card, among good players"),
    ],
    studies.face_down,
    positions=600,
    finds=("unclear", "gain", "gain", "gain"),
    method=Message("The lead has no signal, and computer players finish with the cards hidden."),
)


def _knock_rows() -> list[str]:
    runs = [
        ngettext(
            "The top {n} trump, and any other cards", "The top {n} trumps, and any other cards", run
        )
        for run in studies.KNOCK_RUNS
    ]
    return [*runs, _("The top five trumps, and only trumps and aces besides")]


KNOCKING = Measurement(
    Message("What does the declarer gain by knocking?"),
    Message("Gain, in rams for each seven"),
    _knock_rows,
    _knocking,
    positions=60,
    finds=("loss", "loss", "loss", "loss", "loss", "gain"),
    method=_BY_THUMB,
)
BIDDING = Measurement(
    Message("What does the first player gain by bidding instead of passing?"),
    _PIPS,
    lambda: [ngettext("{n} trump", "{n} trumps", length) for length in studies.BID_LENGTHS],
    _bidding,
    positions=100,
    finds=("unclear", "gain", "gain", "gain"),
    method=_BY_THUMB,
)
STOPPING = Measurement(
    Message("What do the declarers gain by stopping instead of playing on?"),
    _PIPS,
    lambda: [_("They have just reached 61"), _("They are ahead, with 31 to 60")],
    studies.stopping,
    positions=100,
    finds=("gain", "loss"),
    method=_BY_THUMB,
)
