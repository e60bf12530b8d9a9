"""What is true of a position, found by playing it out in the engine and not by the coach."""

from functools import cache, cached_property, reduce
from itertools import islice
from random import Random

from rules import IllegalAction, Suit
from rules.avinas import Deal, Play, card_points, pips_penalty, ranking
from rules.avinas.actions import history

STEPS = 1500


class Worlds:
    """Deals that a seat cannot tell from the real one: a random walk that swaps hidden cards."""

    def __init__(self, deal, seat):
        self.seat, self.view, self.found = seat, deal.view(seat), [deal]
        self.rng, self.steps = Random(1), 0

    def __iter__(self):
        at = 0
        while at < len(self.found) or self.steps < STEPS:
            if at < len(self.found):
                yield self.found[at]
                at += 1
            elif world := self.step(self.found[-1]):
                self.found.append(world)

    def step(self, deal):
        self.steps += 1
        view, rng = self.view, self.rng
        lead = deal.trick.cards[0] if view.trick and None in view.trick.cards else None
        shown = {card for _, card in (*view.shown, *view.peeked)}
        held = [c for seat, hand in enumerate(deal.hands) if seat != self.seat for c in hand]
        hidden = [card for card in (*held, lead) if card and card not in shown]
        if len(hidden) < 2:
            self.steps = STEPS
            return None
        cards = rng.sample(hidden, rng.choice([2, min(3, len(hidden))]))
        swap = dict(zip(cards, cards[1:] + cards[:1], strict=True))
        led = lead and rng.choice([lead, *deal.hands[deal.trick.leader]])
        moves = [
            Play(swap.get(led, led), True, move.signal)
            if isinstance(move, Play) and move.card == lead
            else move
            for move in history(deal)
        ]
        try:
            start = Deal.from_pack([swap.get(c, c) for c in deal.pack], deal.dealer, deal.ruleset)
            world = reduce(Deal.act, moves, start)
        except IllegalAction:
            return None
        return world if world.view(self.seat) == view else None


def winners(deal, number):
    """Every seat that can win the trick with this index, over all legal ways to finish it."""
    if len(deal.tricks) > number:
        return {deal.tricks[number].winner}
    return set().union(*(winners(deal.play(card), number) for card in deal.legal_cards()))


def worth(play):
    return card_points([play.card])


class Spot:
    """A seat's position, with the score before the deal."""

    def __init__(self, deal, seat, match):
        self.deal, self.seat, self.match = deal, seat, match
        self.side, self.partner, self.hand = seat % 2, (seat + 2) % 4, deal.hands[seat]
        self.us, self.them = {seat, self.partner}, {(seat + 1) % 4, (seat + 3) % 4}
        self.order = deal.trump and ranking(deal.trump)
        self.table = deal.trick.cards if deal.trick else ()
        self.legal = [Play(card) for card in deal.legal_cards()]
        self.worlds = Worlds(deal, seat)
        self.winners = cache(lambda world, play: winners(world.act(play), len(deal.tricks)))

    @cached_property
    def some_worlds(self):
        return list(islice(self.worlds, 0, 5, 2))

    def sure(self, play, seats):
        return all(self.winners(world, play) <= seats for world in self.some_worlds)

    def may(self, play, seats):
        return any(self.winners(world, play) & seats for world in self.worlds)

    def some_card_may_lose(self):
        return any(self.winners(w, play) & self.them for w in self.worlds for play in self.legal)

    def ahead(self, *plays):
        """Who may be winning the trick, after these plays."""
        worlds = self.some_worlds if self.deal.trick.face_down else [self.deal]
        tables = ([*w.trick.cards, *(play.card for play in plays)] for w in worlds)
        return {(self.deal.trick.leader + self.order.winner(table)) % 4 for table in tables}

    def takes(self, play):
        return self.ahead(play) == {self.seat}

    def is_trump(self, play):
        return play.card in self.order.trumps

    def trumps(self, seats, world=None):
        hands = (world or self.deal).hands
        return self.order.sort(c for seat in seats for c in hands[seat] if c in self.order.trumps)

    @property
    def top_trump(self):
        return next(iter(self.trumps(range(4))), None)

    def draws_trumps(self, play):
        return not self.table and self.is_trump(play) and not play.face_down

    def they_may_hold_trumps(self):
        return any(self.trumps(self.them, world) for world in self.worlds)

    def only_a_trump_beats(self, play):
        left = (card for hand in self.deal.hands for card in hand if card not in self.order.trumps)
        return not self.is_trump(play) and not any(self.order.beats(c, play.card) for c in left)

    def is_cheapest(self, play):
        return worth(play) == min(map(worth, self.legal)) < max(map(worth, self.legal))

    def is_best_spared(self, play):
        """No other card is both weaker and worth no more."""
        weaker = (each for each in self.legal if self.order.beats(play.card, each.card))
        return all(worth(each) > worth(play) for each in weaker)

    def keeps_stronger(self, play):
        return any(self.order.beats(card, play.card) for card in self.hand)

    def length(self, suit):
        return sum(card in ranking(suit).trumps for card in self.hand)

    @property
    def longest(self):
        return max(map(self.length, Suit))

    @property
    def highest_bid(self):
        return max(filter(None, self.deal.bids), default=0)

    def after(self, taken, conceded=None):
        """The score sheet if the declarers, or this seat as a bidder, end with these points."""
        declarer = self.seat if self.deal.declarer is None else self.deal.declarer
        return self.match.record(pips_penalty(declarer % 2, taken, conceded))

    def stopping_wins_match(self):
        points = self.deal.points
        return self.after(points[self.side], points[1 - self.side]).loser == 1 - self.side

    def pays_to_lose(self):
        """A narrow loss is still possible, and wins the match or saves it."""
        declaring = self.deal.declarer in self.us
        lost, won = map(self.after, (60, 61) if declaring else (61, 60))
        wins = lost.loser == 1 - self.side
        saves = won.loser == self.side != lost.loser
        return self.deal.points[self.side] < 60 + declaring and (wins or saves)

    def result(self, end):
        """How good the end of a deal is for this seat: the match, the penalty, the points."""
        penalty, loser = end.penalty, self.match.record(end.penalty).loser
        size = penalty.pips + penalty.rams if penalty else 0
        match = 0 if loser is None else 1 if loser != self.side else -1
        return (
            match,
            -size if penalty and penalty.side == self.side else size,
            end.points[self.side],
        )
