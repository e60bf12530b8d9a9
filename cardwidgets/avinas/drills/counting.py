"""The counting rush: watch tricks go by, and say what they have told you."""

from collections.abc import Iterator
from itertools import combinations, islice
from random import Random
from typing import NamedTuple

from htpy import Node, div, p, strong

from cardwidgets.avinas.table.drawing import TableScene, draw_table
from cardwidgets.drawing import bar, button
from cardwidgets.language import Message, _, card_label, seat_name, side_name, solo_names
from cardwidgets.panel import Draft, Event, Panel
from cardwidgets.play.rush import MISSES, RushRun
from cardwidgets.wording import sentences
from rules.avinas import BASIC, Deal, coach, ranking
from rules.avinas.actions import positions
from rules.avinas.coach.arena import play_deal, random_deals

SECONDS, BEST = 90, "counting-best-rush"
ASKED_AFTER = (2, 3, 5, 6)
"""Tricks. The others are only watched."""


class Question(NamedTuple):
    text: str
    right: str
    options: list[str]


def points(deal: Deal, rng: Random) -> Question | None:
    own = deal.points[side := rng.randrange(2)]
    low = max(0, own - rng.randrange(16))  # So that the answer is not always in the middle.
    wrong = rng.sample([n for n in range(low, low + 16) if n not in (own, 1)], 3)
    text = _("{side}: how many card points so far?", side=side_name(side))
    return Question(text, str(own), list(map(str, sorted([own, *wrong]))))


def trumps_out(deal: Deal, rng: Random) -> Question | None:
    assert deal.trump
    trumps = ranking(deal.trump).trumps
    out = [card for hand in deal.hands[1:] for card in hand if card in trumps]
    gone = [card for trick in deal.tricks for card in trick.cards if card in trumps]
    if not out or len(gone) < 3:
        return None
    cards = [right := rng.choice(out), *rng.sample(gone, 3)]
    options = [card_label(card) for card in trumps if card in cards]
    return Question(_("Which of these trumps is still out?"), card_label(right), options)


def voids(deal: Deal, rng: Random) -> Question | None:
    """Asked only if all who have no trumps have failed to follow one, so that it can be known."""
    assert deal.trump
    is_trump, others = ranking(deal.trump).is_trump, (1, 2, 3)
    void = tuple(seat for seat in others if not any(map(is_trump, deal.hands[seat])))
    led = [trick for trick in deal.tricks if is_trump(trick.cards[0])]
    shown = {t.seat_of(at) for t in led for at, card in enumerate(t.cards) if not is_trump(card)}
    if not shown.issuperset(void):
        return None
    groups = [each for size in range(4) for each in combinations(others, size)]
    offered = [void, *rng.sample([each for each in groups if each != void], 3)]
    names = {it: ", ".join(str(seat_name(seat)) for seat in it) or _("Nobody") for it in groups}
    options = [names[each] for each in groups if each in offered]
    return Question(_("Who else has shown that they have no trumps?"), names[void], options)


def rush(seed: int) -> Iterator[tuple[Deal, Question | None]]:
    """Each finished trick, with what is asked after it."""
    rng = Random(seed)
    for dealt in random_deals(BASIC, 10**6, rng):
        steps = positions(play_deal(dealt, [coach.RuleOfThumb()] * 4, rng))
        kinds = rng.sample([points, trumps_out, voids], 3)
        for trick, deal in enumerate(steps[4 : 4 * ASKED_AFTER[-1] + 1 : 4], 1):
            asked = trick in ASKED_AFTER
            kinds = [*kinds[asked:], *kinds[:asked]]
            yield deal, next(filter(None, (kind(deal, rng) for kind in kinds))) if asked else None


class CountingRush(Panel):
    opens_alike = True
    describe = Message(
        "Watch the tricks, and count trumps and points for 90 seconds. A third miss ends it."
    )

    def __init__(self) -> None:
        self.name_players(solo_names(self.owner.name, 0))
        self.run = RushRun(self.progress, BEST, SECONDS, self.recall_draft())
        self._set_out()

    def _set_out(self) -> None:
        self.playing, self._at = self.run.running, self.run.draft.get("at", 0)
        self._tricks = islice(rush(self.run.draft["seed"]), self._at, None)
        self.deal, self.question = next(self._tricks)

    def state(self) -> object:
        return self.run.draft["seed"], self._at, self.playing

    def draft(self) -> Draft:
        return self.run.draft | {"at": self._at}

    def on_start(self, event: Event) -> None:
        self.run.start()
        self._set_out()
        self.say("")

    def on_tick(self, event: Event) -> None:
        if self.playing and not self.run.running:
            self.playing = False
            why = self.status if self.run.draft["misses"] == MISSES else _("Time is up.")
            self.say(sentences(why, self.run.result()))

    def on_option(self, event: Event) -> None:
        if self.run.running:
            self.say("")
            if asked := self.question:
                self.run.mark(right := event.value == asked.right)
                answer = _("Answer: {answer}.", answer=asked.right)
                missed = sentences(_("Not quite."), asked.text, answer)
                self.say(_("Right.") if right else missed, "right" if right else "wrong")
            self._at += 1
            self.deal, self.question = next(self._tricks)
        self.on_tick(event)

    def draw(self) -> Node:
        asked, trick = self.question, len(self.deal.tricks)
        meters = div(".cs-meters", data_key="meters")[self.run.meters(self.playing, self.playing)]
        if not self.playing:
            start = button(_("Start a rush"), "start", primary=True, focus="heir")
            return [p[self.describe()], meters, bar(start)]
        watch = _("Keep count.") if trick > 1 else _("A new deal: count from nothing.")
        options = [button(it, "option", it, focus="heir") for it in asked.options] if asked else []
        prompt = [
            p[_("Trick {n}.", n=trick), " ", strong[asked.text if asked else watch]],
            bar(options or button(_("Next trick"), "option", primary=True, focus="heir")),
        ]
        scene = TableScene(self.deal.view(0), finished=True, points=False, bare=True)
        return [meters, draw_table(scene, prompt)]
