"""What must be so for each sentence of a hint, a comparison or the expert to be true.

A check gets the spot `s`, and as `c` the `choice`, the `other` one that it is compared with, and
the sentence's fields.
"""

from itertools import islice

from rules import Suit
from rules.avinas import Bid, ChooseTrump, Knock, Play, Stop, card_points, coach
from tests.cardwidgets.avinas.coach.wording.spots import worth


def opponents_cannot_beat(s, c):
    return s.takes(c.choice) and s.sure(c.choice, s.us)


def partner_is_sure(s, c):
    return s.ahead() == {s.partner} and s.sure(c.choice, {s.partner})


def feeds(s, c):
    return partner_is_sure(s, c) and worth(c.choice) > min(map(worth, s.legal))


def opponents_are_sure(s, c):
    return all(s.sure(play, s.them) for play in s.legal) and s.is_cheapest(c.choice)


def in_doubt(s, c):
    open_to_both = s.may(c.choice, s.us) and all(s.may(play, s.them) for play in s.legal)
    return open_to_both and s.is_cheapest(c.choice)


def draws_surely(s, c):
    return s.draws_trumps(c.choice) and opponents_cannot_beat(s, c) and s.they_may_hold_trumps()


def draws_cheaply(s, c):
    return s.draws_trumps(c.choice) and worth(c.choice) < 10 and s.they_may_hold_trumps()


def risks_least(s, c):
    return s.is_cheapest(c.choice) and all(
        s.may(p, s.them) for p in s.legal if worth(p) > worth(c.choice)
    )


def brings_points_home(s, c):
    return s.sure(c.choice, {s.seat}) and worth(c.choice) >= 10


def lowest_winner(s, c):
    lower = (play for play in s.legal if s.order.beats(c.choice.card, play.card))
    enough = s.sure(c.choice, {s.seat}) and s.keeps_stronger(c.choice)
    return enough and all(s.may(play, s.them) for play in lower)


def fights(s, c):
    return s.ahead() <= s.them and s.takes(c.choice)


def hides(s, c):
    return c.choice.face_down and not s.trumps([s.seat])


def keeps_top_trump(s, c, card):
    return card == s.top_trump != c.choice.card and card in s.hand


def pays_to_lose(s, c):
    if not isinstance(c.choice, Play):
        return s.deal.points[s.side] < 61 and s.stopping_wins_match()

    def gives_more_away(rival):
        if s.sure(rival, s.us):
            return s.may(c.choice, s.them) or worth(c.choice) < worth(rival)
        return s.sure(c.choice, s.them) and (s.may(rival, s.us) or worth(c.choice) > worth(rival))

    return s.pays_to_lose() and any(map(gives_more_away, [c.other] if c.other else s.legal))


def ends_of_trick(deal, number):
    if len(deal.tricks) > number:
        return [deal]
    return [end for card in deal.legal_cards() for end in ends_of_trick(deal.play(card), number)]


def stop_will_win(s, c):
    ends = (end for w in s.some_worlds for end in ends_of_trick(w, len(s.deal.tricks)))
    return all(s.match.record(end.stop().penalty).loser == 1 - end.declarer % 2 for end in ends)


def are_equals(s, c):
    """With open cards, too, each is worth the same."""
    cards = {play.card for play in s.legal}
    live = {*s.table, *(card for hand in s.deal.hands for card in hand)} - cards
    alike = {(worth(Play(own)), *(s.order.beats(own, card) for card in live)) for own in cards}
    if len(s.hand) < 6 and len(set(coach.play_values(s.deal).values())) > 1:
        return False
    return len(alike) == 1 < len(cards)


def differ_by_suit(s, c):
    loses = all(s.sure(play, {s.partner, *s.them}) for play in s.legal)
    suits = {s.order.is_trump(play.card) or play.card.suit for play in s.legal}
    return loses and len(suits) > 1 == len(set(map(worth, s.legal)))


def feeds_on_hope(s, c):
    cheaper = min(map(worth, [c.other] if c.other else s.legal)) < worth(c.choice)
    return cheaper and s.may(c.choice, {s.partner}) and s.may(c.choice, s.them)


def spares_valuable(s, c):
    dear = (play for play in ([c.other] if c.other else s.legal) if worth(play) >= 10)
    return worth(c.choice) < 10 and any(s.may(play, s.them) for play in dear)


def has_no_choice(s, c):
    # With one card left, it makes no difference which way up it is led.
    options = {getattr(each, "card", each) for each in s.deal.view(s.seat).legal_actions}
    return len(options) == 1


def has_a_choice(s, c):
    return s.deal.may_stop(s.seat) or not has_no_choice(s, c)


def is_not_always_worse(s, c):
    """In card points, than some one other card."""
    if not isinstance(c.choice, Play) or any(s.deal.knocks) or s.deal.bids:
        return has_a_choice(s, c)
    sign, rivals = 1 if s.deal.declarer in s.us else -1, set(s.legal)
    for values in map(coach.play_values, s.worlds):
        rivals = {play for play in rivals if sign * values[play] > sign * values[c.choice]}
        if not rivals:
            return True
    return False


def sweeps(s):
    """The share of the deals that fit in which the declarers can take every trick."""
    worlds = list(islice(s.worlds, 0, 100, 10))
    return sum(coach.takes_every_trick(w, w.declarer % 2) for w in worlds) / len(worlds)


def may_lose_a_trick(s, c):
    return c.choice == Knock(False) and s.order.sort(s.hand) != s.order.trumps[:8]


def may_take_a_trick(s, c):
    return c.choice == Knock(True) and s.deal.declarer in s.them and sweeps(s) < 1


def sure_trick(s):
    """Whether one of the seat's trumps outlasts all the higher ones, led from the top."""
    mine = list(s.trumps([s.seat]))
    for theirs in (card for card in s.order.trumps if card not in s.hand):
        if not mine or s.order.beats(mine[0], theirs):
            break
        mine.pop()
    return bool(mine)


def longest_suit(s, c):
    lengths = sorted(map(s.length, s.deal.legal_trumps()))
    shorter = s.length(c.other.suit) if c.other else lengths[-2]
    return s.length(c.choice.suit) > shorter


def passes_by_choice(s, c):
    return c.choice == Bid(None) and s.longest > s.highest_bid


def has_won(s, c):
    return isinstance(c.choice, Stop) and s.deal.points[s.side] >= 61


def loser_pays_double(s):
    return s.after(60).pips[s.side] - s.match.pips[s.side] == 2 * (
        s.after(61).pips[1 - s.side] - s.match.pips[1 - s.side]
    )


HINTS = {
    "{card} is the highest trump not yet played. Keep it for later.": lambda s, c: keeps_top_trump(
        s, c, c.card
    ),
    "It is too soon for {card}. Keep that trump for later.": lambda s, c: (
        Play(c.card) in s.legal
        and c.card in s.order.trumps
        and s.order.beats(c.card, c.choice.card)
    ),
    "Your choices are equals: the same points, and no card in play ranks between them.": are_equals,
    "Your cards all have the same points, and none takes the trick, so ask which suit "
    "to keep.": differ_by_suit,
    "Your partner may yet win this trick. Here it is worth risking points on that.": feeds_on_hope,
    "The opponents may win this trick. Keep your aces and tens out of it.": spares_valuable,
    "Whatever you play, the declarers can stop after this trick and win the match.": stop_will_win,
    "Look at the score: winning this deal could lose you the match.": lambda s, c: (
        s.after(120).loser == s.side
    ),
    "Bid your whole length: it is harder to outbid, and it tells your partner more.": lambda s, c: (
        c.other.length < c.choice.length == s.longest
    ),
    "Two suits are equally long. Compare their trumps, and the plain cards beside them.": (
        lambda s, c: [*map(s.length, s.deal.legal_trumps())].count(s.length(c.choice.suit)) > 1
    ),
    "The rules leave you only one choice.": has_no_choice,
    "If you play on, the rules leave you only one card to lead.": lambda s, c: (
        s.deal.may_stop(s.seat) and len(s.legal) == 1
    ),
    "The coach has no simple rule here. Try each choice in your head.": has_a_choice,
    "Look at the score: as it stands, it pays to lose this deal.": pays_to_lose,
    "{n} trump is still out, and you have one that the "
    "opponents cannot beat. Draw trumps.": lambda s, c: (
        draws_surely(s, c) and c.n == len(s.trumps({s.partner, *s.them}))
    ),
    "Lead a cheap trump: opponents who hold trumps must spend one.": draws_cheaply,
    "You have a lead that the opponents cannot beat.": opponents_cannot_beat,
    "You hold the highest card left of a plain suit: only a trump beats it.": lambda s, c: (
        s.only_a_trump_beats(c.choice)
    ),
    "You have no trump, so you can make the others play blind.": hides,
    "Put as few points at risk as you can with this lead.": risks_least,
    "Your partner is sure to win this trick. Add points to it.": feeds,
    "Your partner is sure to win this trick. Do not overtake.": lambda s, c: (
        partner_is_sure(s, c) and any(map(s.takes, s.legal))
    ),
    "The opponents are sure to win this trick. Give them little.": opponents_are_sure,
    "You can win this trick and bring a valuable card home with it.": brings_points_home,
    "Several of your cards win this trick. Spend no more than you must.": lowest_winner,
    "You can make sure of this trick.": lambda s, c: (
        opponents_cannot_beat(s, c) and s.some_card_may_lose()
    ),
    "The opponents are winning this trick so far. Fight for it.": fights,
    "Either side may yet win this trick. Put few points at risk.": in_doubt,
    "Count your trumps in each suit: this hand is worth declaring.": lambda s, c: (
        c.choice.length and not (c.other and c.other.length)
    ),
    "Declarers who lose pay double. Would a bid really gain anything here?": lambda s, c: (
        passes_by_choice(s, c) and loser_pays_double(s) and s.after(120).loser != s.side
    ),
    "Length matters most here. Count your trumps in each suit.": longest_suit,
    "The longest suit is not the best one here.": lambda s, c: s.length(c.choice.suit) < s.longest,
    "Go through your hand: can the defenders win any trick at all?": lambda s, c: (
        c.choice == Knock(True) and sweeps(s) >= 0.5
    ),
    "After a knock, one lost trick loses the deal. Can you win all eight?": may_lose_a_trick,
    "One trick beats the declarers, and your side has good hope of one.": may_take_a_trick,
    "Knocking back doubles the stake. Are you sure of a trick?": lambda s, c: (
        c.choice == Knock(False) and any(s.deal.knocks)
    ),
    "Your side has won already. What could more tricks bring?": has_won,
    "Your side is short of 61, and unplayed cards count for nobody.": lambda s, c: (
        c.choice is None and s.deal.points[s.side] < 61 and not s.stopping_wins_match()
    ),
    "Lead {card} face down.": lambda s, c: c.choice == Play(c.card, True) and not s.table,
    "Play {card}.": lambda s, c: c.choice == Play(c.card) and c.choice in s.legal,
    "The coach would pass.": lambda s, c: c.choice == Bid(None),
    "The coach would bid {length}.": lambda s, c: c.choice == Bid(c.length),
    "The coach would pick {suit:acc}.": lambda s, c: c.choice == ChooseTrump(Suit[c.suit.upper()]),
    "The coach would knock.": lambda s, c: c.choice == Knock(True),
    "The coach would not knock.": lambda s, c: c.choice == Knock(False),
    "The coach would stop the play.": lambda s, c: c.choice == Stop(s.seat),
    "The coach would play on.": lambda s, c: c.choice is None and s.deal.may_stop(s.seat),
}


def kept_for_later(s, c):
    return c.kept == c.other.card and s.is_trump(c.other) and s.order.beats(c.kept, c.card)


def must_follow(s, c):
    after = s.deal.act(c.choice)
    suit = [card for card in after.hands[after.turn] if card in s.order.fellows(c.card)]
    return c.other.face_down and set(after.legal_cards()) == set(suit or after.hands[after.turn])


def saves(c):
    return worth(c.other) - worth(c.choice)


COMPARISONS = {
    "As the score stood, it paid to lose this deal, and {card} would have given more away.": (
        pays_to_lose
    ),
    "Your partner could still win this trick, and it was worth risking {card} on that.": (
        feeds_on_hope
    ),
    "The opponents could win this trick: {card} would have kept a valuable card out of it.": (
        spares_valuable
    ),
    "The opponents could not beat {card}: it would have drawn trumps.": lambda s, c: (
        draws_surely(s, c) and (not s.is_trump(c.other) or s.may(c.other, s.them))
    ),
    "{card} is a cheap trump, and opponents with trumps "
    "would have had to spend one.": lambda s, c: draws_cheaply(s, c) and not s.is_trump(c.other),
    "The opponents could not beat {card}: the trick would have been your side's.": lambda s, c: (
        opponents_cannot_beat(s, c) and s.may(c.other, s.them)
    ),
    "{card} was the highest card left of its suit: only a trump could beat it.": lambda s, c: (
        s.only_a_trump_beats(c.choice) and s.may(c.other, s.them)
    ),
    "It was better to lead {card} face down.": lambda s, c: hides(s, c) and not c.other.face_down,
    "Led face up, {card} would have made the others follow suit.": must_follow,
    "Leading {card} would have put fewer points at risk.": lambda s, c: (
        saves(c) > 0 and s.may(c.other, s.them)
    ),
    "Your partner was sure to win this trick: {card} would "
    "have added {n} more point.": lambda s, c: partner_is_sure(s, c) and c.n == -saves(c) > 0,
    "Your partner was sure to win this trick: {card} would have left it to them.": lambda s, c: (
        partner_is_sure(s, c) and s.takes(c.other)
    ),
    "The opponents were sure to win this trick: {card} would have saved {n} point.": lambda s, c: (
        opponents_are_sure(s, c) and c.n == saves(c) > 0
    ),
    "{card} was sure to win this trick, and to bring its own points home.": lambda s, c: (
        brings_points_home(s, c) and saves(c) < 0
    ),
    "{card} was enough to win this trick, and would have saved a higher card.": lambda s, c: (
        lowest_winner(s, c) and s.order.beats(c.other.card, c.card)
    ),
    "{card} was sure to win this trick for your side, with "
    "at least {n} point in it.": lambda s, c: (
        opponents_cannot_beat(s, c)
        and s.may(c.other, s.them)
        and c.n <= card_points([*s.table, c.card])
    ),
    "It was too soon for {kept}: {card} would have kept the higher trump for later.": lambda s, c: (
        kept_for_later(s, c) and s.is_trump(c.choice)
    ),
    "It was too soon for {kept}: {card} would have kept that trump for later.": lambda s, c: (
        kept_for_later(s, c) and not s.is_trump(c.choice)
    ),
    "{kept} was the highest trump not yet played: {card} "
    "would have saved it for later.": lambda s, c: (
        kept_for_later(s, c) and keeps_top_trump(s, c, c.kept)
    ),
    "The opponents were winning this trick, and {card} "
    "would have beaten their card.": lambda s, c: (
        fights(s, c) and not (s.takes(c.other) and None not in s.worlds.view.trick.cards)
    ),
    "Either side could still win this trick: {card} would "
    "have risked {n} point less.": lambda s, c: in_doubt(s, c) and c.n == saves(c) > 0,
}

EXPERT = {
    "I had no other choice.": has_no_choice,
    "Nothing did better in the deals that I imagined.": is_not_always_worse,
    "As the score stands, it pays to lose this deal.": pays_to_lose,
    "They cannot beat this trump, and it draws any that they hold.": draws_surely,
    "This cheap trump draws any that they hold.": draws_cheaply,
    "They cannot beat this lead.": opponents_cannot_beat,
    "This is the highest card left of its suit.": lambda s, c: s.only_a_trump_beats(c.choice),
    "I have no trump, so I make the others play blind.": hides,
    "This lead risks the fewest points.": risks_least,
    "My partner is sure to win this trick, so I add points to it.": feeds,
    "They are sure to win this trick, so I give them little.": opponents_are_sure,
    "This wins the trick, and brings its own points home.": brings_points_home,
    "This is my lowest card that is sure to win.": lowest_winner,
    "This makes sure of the trick.": opponents_cannot_beat,
    "I am saving a stronger card for later.": lambda s, c: s.keeps_stronger(c.choice),
    "My partner may yet win this trick, so I risk points on it.": feeds_on_hope,
    "They were winning this trick, so I fight for it.": fights,
    "This trick is in doubt, so I risk little.": in_doubt,
    "With this hand, I expect more from bidding than from passing.": lambda s, c: c.choice.length,
    "With this hand, I expect nothing from a bid.": passes_by_choice,
    "This suit gives me the most trumps.": longest_suit,
    "This suit is not my longest, but it plays better.": lambda s, c: (
        s.length(c.choice.suit) < s.longest
    ),
    "We should take all eight tricks.": lambda s, c: c.choice == Knock(True) and sweeps(s) >= 0.5,
    "We have good hope of a trick, and one is enough.": may_take_a_trick,
    "A trick is not likely enough to double the stake.": lambda s, c: (
        c.choice == Knock(False) and not sure_trick(s)
    ),
    "We have won, and I expect nothing from more play.": has_won,
}
