"""What must be so for each reason of the simple players to be true."""

from dataclasses import replace
from random import Random

from rules import Rank
from rules.avinas import Knock, card_points, coach
from tests.cardwidgets.avinas.coach.wording.claims_of_players import (
    has_no_choice,
    has_won,
    hides,
    loser_pays_double,
    may_lose_a_trick,
    passes_by_choice,
    sure_trick,
)
from tests.cardwidgets.avinas.coach.wording.spots import worth


def may_hold(s, c):
    return s.takes(c.choice) and s.may(c.choice, s.us)


def tops(s, play):
    in_sight = [card for card in s.worlds.view.trick.cards if card]
    return s.order.winner([*in_sight, play.card]) == len(in_sight)


def unchanged_by_the_past(s):
    without_past = replace(s.worlds.view, tricks=())
    return coach.Forgetful().decide(without_past, s.match, Random(0)).action


def holds_top_trumps(s, c):
    plain = (card for card in s.hand if card not in s.order.trumps)
    return set(s.order.trumps[:3]) <= set(s.hand) and all(card.rank is Rank.ACE for card in plain)


def sends_points(s, c):
    def has_the_top(world):
        return s.trumps(range(4), world)[0] in world.hands[s.partner]

    return worth(c.choice) >= 10 and s.draws_trumps(c.choice) and any(map(has_the_top, s.worlds))


def stays_under_partner(s, c):
    return s.ahead(c.choice) == {s.partner}


def ducks(s, c):
    stays_under = not (s.takes(c.choice) and (s.is_trump(c.choice) or not s.deal.trick.face_down))
    return any(map(s.takes, s.legal)) and stays_under and worth(c.choice) < 10


def varies(s, c):
    choices = {coach.RandomPlayer().decide(s.worlds.view, s.match, Random(n)) for n in range(60)}
    return len(choices) > 1 or len(s.legal) == 1 or has_no_choice(s, c)


def cannot_win(s, c):
    return not any(s.seat in s.ahead(play) for play in s.legal) and s.is_best_spared(c.choice)


LIKELY = {
    "This trump should win, and it draws any that they hold.": lambda s, c: (
        s.draws_trumps(c.choice) and may_hold(s, c)
    ),
    "This card is likely to win the trick.": may_hold,
    "This should win the trick, and it keeps my stronger cards.": lambda s, c: (
        may_hold(s, c) and s.keeps_stronger(c.choice)
    ),
    "My partner should win this trick, so I add points to it.": lambda s, c: (
        stays_under_partner(s, c) and s.may(c.choice, {s.partner}) and worth(c.choice) >= 10
    ),
    "This beats my partner's card, but the trick should stay ours.": lambda s, c: (
        s.ahead() == {s.partner} and may_hold(s, c)
    ),
}
"""These must also come true more often than not."""

RULE_OF_THUMB = {
    **LIKELY,
    "I chose at random.": varies,
    "My hand is strong enough to declare.": lambda s, c: c.choice.length >= 3,
    "Giving this deal up ends the match while they hold the rams.": lambda s, c: (
        s.stopping_wins_match() and s.match.rams[1 - s.side]
    ),
    "My hand is too weak, and declarers pay double.": lambda s, c: (
        passes_by_choice(s, c) and s.longest < 7 and loser_pays_double(s)
    ),
    "I have too few trumps to beat that bid.": lambda s, c: s.longest <= s.highest_bid,
    "My partner's bid is about as good as mine would be.": lambda s, c: (
        s.deal.bids[-2] == s.highest_bid >= s.longest - 2
    ),
    "Of the suits that my bid allows, this gives the best hand.": lambda s, c: (
        s.length(c.choice.suit) >= s.longest - 1
    ),
    "I hold the top trumps and no losing plain card.": holds_top_trumps,
    "I cannot promise all eight tricks.": may_lose_a_trick,
    "One of my trumps should win a trick, and one is enough.": lambda s, c: (
        c.choice == Knock(True) and sure_trick(s)
    ),
    "I have no sure trick.": lambda s, c: not sure_trick(s),
    "Stopping now wins us the match.": lambda s, c: s.stopping_wins_match(),
    "We have won, and more play could only help the defenders.": lambda s, c: (
        has_won(s, c) and s.match.record(s.deal.stop().penalty).loser != s.side
    ),
    "It was my only legal card.": lambda s, c: len(s.legal) == 1,
    "My partner may well hold the best trump, so I send points.": sends_points,
    "I see no likely winner, so I lead the card that I can best spare.": lambda s, c: (
        s.is_best_spared(c.choice) and s.top_trump not in s.hand
    ),
    "I have no trump, and I ask my partner to win this one.": lambda s, c: (
        hides(s, c) and c.choice.signal and worth(c.choice) >= 10
    ),
    "I have no trump, and I warn my partner not to spend much on this.": lambda s, c: (
        hides(s, c) and c.choice.signal is False and worth(c.choice) < 10
    ),
    "I leave this trick to my partner.": stays_under_partner,
    "This trick is worth a fight, so I beat the cards played so far.": lambda s, c: (
        s.takes(c.choice) and (card_points(s.table) >= 10 or any(s.deal.knocks))
    ),
    "The signal says that the lead is valuable, so I try to win it.": lambda s, c: (
        s.deal.trick.signal and s.takes(c.choice)
    ),
    "This trick is not worth a good card.": ducks,
    "I cannot win this trick, so I play the card that I can best spare.": cannot_win,
    "My rule of thumb picks this card, though a count "
    "of the hands puts it in doubt.": lambda s, c: s.may(c.choice, s.them),
    "This is the card that I can best spare.": lambda s, c: s.is_best_spared(c.choice),
    "No card in sight beats this one, so I go for the trick.": lambda s, c: tops(s, c.choice),
    "I cannot beat the best card in sight, so I throw the fewest points.": lambda s, c: (
        worth(c.choice) == min(map(worth, s.legal)) and not any(tops(s, play) for play in s.legal)
    ),
    "It looks right, but I do not remember which cards have gone.": lambda s, c: (
        c.choice == unchanged_by_the_past(s)
    ),
    "I go by experience here, without working it out.": lambda s, c: (
        c.choice == coach.ClubPlayer().decide(s.worlds.view, s.match, Random(5)).action
    ),
}
