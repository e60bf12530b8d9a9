"""The null-window search at the heart of the solver. Importing this module compiles it.

Cards and masks are those of `tables`. Seats are counted from the declarer, so the even seats
try to raise the value and the odd seats to lower it. numba's cache watches this file alone:
after changing the tables or the ranking, touch it.
"""

from rules.avinas.coach import tables
from rules.avinas.coach.jit import Numbers, entry_point, helper, numbers
from rules.avinas.coach.tables import BIT_MODULUS, CARDS, STAGES, TRUMPS

BEATERS = numbers(tables.BEATERS)
DEAREST = numbers(tables.DEAREST)
FACE_MATTERS = numbers(tables.FACE_MATTERS)
FELLOWS = numbers(tables.FELLOWS)
FOLLOW_DUTY = numbers(tables.FOLLOW_DUTY)
LEAD_DUTY = numbers(tables.LEAD_DUTY)
PLACE_OF_BIT = numbers(tables.PLACE_OF_BIT)
RUNS = numbers(tables.RUNS)
WEAKEST = numbers(tables.WEAKEST)

# How dear a card is to part with. Like the weights in `promise`, which were tuned for fewest
# nodes, this orders the moves and cannot change a value.
STRENGTH = numbers([24, 23, 22, 21, 20, 19, 18, 17, 16, 12, 11, 9, 8, 7] + [8, 6, 3, 2, 1, 0] * 3)

# The `game` array holds the four hands at 0 to 3, and then:
CLAIM = 4  # How much of what is left the declarers may claim between tricks, ending the play.
NODES = 5  # Calls of `search` so far: one for each card tried, and one for each question asked.
WORTH = 6  # From here on, what each card is worth to the side that wins it.

# An entry of `memo` is a position's key, a lower bound, an upper bound and the best lead.
FIELD_BITS = 7
FIELD = (1 << FIELD_BITS) - 1
HASH_FACTOR = 0x9E3779B  # Small enough for the product with a key to fit 63 bits.
NO_CARD = CARDS

# `killers` holds the card that last settled the question in each situation: the tricks left, the
# cards on the table, the seat and the card to beat. It tends to do so again.
SITUATIONS = STAGES * 4 * 4 * CARDS
KILLER_BONUS = 110


@helper
def highest(cards: int) -> int:
    """The first card of a mask that is not empty."""
    return PLACE_OF_BIT[(cards & -cards) % BIT_MODULUS]


@helper
def playable(hand: int, duty: int) -> int:
    return hand & duty if hand & duty else hand


@helper
def count(cards: int) -> int:
    total = 0
    while cards:
        total += 1
        cards &= cards - 1
    return total


@helper
def standard_form(game: Numbers, live: int) -> int:
    """`live`, with the cards of each run swapped for the highest that keep their owners' order.

    The cards of a run differ only in which beats which, so both sets of cards play alike.
    """
    for run in RUNS:
        cards, spare = live & run, run
        live ^= cards
        while cards:
            owner = 0
            while not game[owner] & cards & -cards:
                owner += 1
            own = game[owner] & spare
            stand_in = own & -own
            live |= stand_in
            spare &= -2 * stand_in
            cards &= cards - 1
    return live


@helper
def sure_worth(game: Numbers, live: int, side: int, on_table: int) -> int:
    """The worth of the trumps in the hands of `side` that it wins however anyone plays.

    A trump is lost only to a higher one of the other side in the same trick, so each such captor
    takes at most one trump from each hand. The worst case gives the dearest trumps the weakest
    captors that will do. `on_table` masks a captor that has been played to this trick.
    """
    theirs = ((game[1 - side] | game[3 - side]) & live | on_table) & TRUMPS
    total = 0
    for seat in (side, side + 2):
        trumps, captors = game[seat] & live & TRUMPS, theirs
        while trumps:
            card = DEAREST[trumps]
            trumps ^= 1 << card
            if captors & BEATERS[card]:
                captors ^= 1 << WEAKEST[captors & BEATERS[card]]
            else:
                total += game[WORTH + card]
    return total


@helper
def sure_pot(
    game: Numbers, live: int, seat: int, played: int, duty: int, best: int, winner: int, pot: int
) -> int:
    """The pot and the least that the losers must add, if they cannot beat `best`; otherwise 0."""
    for step in range(4 - played):
        later = (seat + step) & 3
        if (later ^ winner) & 1:
            options = playable(game[later] & live, duty)
            if options & BEATERS[best]:
                return 0
            least = FIELD
            while options:
                least = min(least, game[WORTH + highest(options)])
                options &= options - 1
            pot += least
    return pot


@helper
def promise(
    game: Numbers, live: int, seat: int, played: int, duty: int, best: int, winner: int, card: int
) -> int:
    """How good `card` looks, guessing that each later player takes the trick if needed and able."""
    takes = played == 0 or BEATERS[best] >> card & 1 == 1
    if takes:
        best, winner = card, seat
    replies = 0
    for step in range(1, 4 - played):
        later = (seat + step) & 3
        options = playable(game[later] & live, duty)
        if (later ^ winner) & 1 and options & BEATERS[best]:
            best, winner = highest(options & BEATERS[best]), later
        if played == 0 and step != 2:
            replies += count(options)
    worth, strength = game[WORTH + card], STRENGTH[card]
    ours = (winner ^ seat) & 1 == 0
    if played:
        return 240 + 40 * takes + 8 * worth - 7 * strength if ours else -18 * worth - 2 * strength
    theirs = (game[(seat + 1) & 3] | game[(seat + 3) & 3]) & live
    master = theirs & BEATERS[card] & FELLOWS[card] == 0
    gain = 40 + 50 * master + 4 * worth - 2 * strength if ours else -40 - 2 * worth - strength
    # A lead that leaves the opponents few replies is the quickest to prove.
    return gain + 80 * (TRUMPS >> card & 1) - 55 * replies


@entry_point(arrays=3, integers=10)
def search(
    game: Numbers,
    memo: Numbers,
    killers: Numbers,
    live: int,
    left: int,
    stage: int,
    seat: int,
    played: int,
    duty: int,
    best: int,
    winner: int,
    pot: int,
    need: int,
) -> int:
    """Can the declarers win `need` of the worth on the table (`pot`) and in the hands (`left`)?

    The answer is a bound on what they win: a lower bound if it is `need` or more, and otherwise
    an upper bound. `live` masks the cards in the hands. Of the `played` cards on the table,
    `best`, played by `winner`, leads so far, and `duty` is what `seat` must play if able.
    """
    game[NODES] += 1
    banked = 0
    if played == 4:
        banked = 0 if winner & 1 else pot
        need -= banked
        seat, played, pot, stage = winner, 0, 0, stage - 1

    hand = game[seat] & live
    lower, upper, key, slot, first, faces = 0, left, 0, 0, NO_CARD, 1
    if played == 0:
        if need > left or left == 0:
            return banked + left
        lower = max(min(game[CLAIM], left), sure_worth(game, live, 0, 0))
        if game[CLAIM] == 0:  # A claim may take cards that the defenders would have won.
            upper -= sure_worth(game, live, 1, 0)
        if lower < need <= upper:
            # Between tricks, the future depends only on the cards left and on who leads.
            key = standard_form(game, live) << 2 | seat
            slot = (key * HASH_FACTOR >> 24 ^ key >> 19) & (len(memo) - 1)
            entry = memo[slot]
            if entry >> 3 * FIELD_BITS == key:
                lower = entry >> 2 * FIELD_BITS & FIELD
                upper = entry >> FIELD_BITS & FIELD
                first = entry & FIELD
        if lower >= need:
            return banked + lower
        if upper < need:
            return banked + upper
        duty = LEAD_DUTY[stage]
        if duty and not hand & duty and FACE_MATTERS[stage]:
            faces = 2
    else:
        # As between tricks, but the card to beat may be a captor too, and the pot may be sure.
        won = sure_pot(game, live, seat, played, duty, best, winner, pot)
        if winner & 1:
            lower = sure_worth(game, live, 0, 1 << best)
            upper = left + pot - won - (0 if game[CLAIM] else sure_worth(game, live, 1, 0))
        else:
            lower = won + sure_worth(game, live, 0, 0)
            upper = left + pot - (0 if game[CLAIM] else sure_worth(game, live, 1, 1 << best))
        if lower >= need:
            return lower
        if upper < need:
            return upper

    raising = seat & 1 == 0
    rivals = live & ~hand | (1 << best if played else 0)
    result = -1 if raising else left + pot + 1
    settled = False
    situation = ((stage % STAGES * 4 + played) * 4 + seat) * CARDS + (best if played else 0)
    for face_down in range(faces):
        untried = playable(hand, duty)
        follow_row = (stage * 2 + face_down) * CARDS
        while untried and not settled:
            card = highest(untried)
            if untried >> first & 1:
                card = first
            elif untried & (untried - 1):
                rest, top = untried, -(1 << 30)
                while rest:
                    other = highest(rest)
                    rest &= rest - 1
                    owed = duty if played else FOLLOW_DUTY[follow_row + other]
                    looks = promise(game, live, seat, played, owed, best, winner, other)
                    looks += KILLER_BONUS * (killers[situation] >> other & 1)
                    if looks > top:
                        card, top = other, looks
            untried ^= 1 << card

            takes = played == 0 or BEATERS[best] >> card & 1 == 1
            worth = game[WORTH + card]
            bound = search(
                game,
                memo,
                killers,
                live ^ 1 << card,
                left - worth,
                stage,
                (seat + 1) & 3,
                played + 1,
                duty if played else FOLLOW_DUTY[follow_row + card],
                card if takes else best,
                seat if takes else winner,
                pot + worth,
                need,
            )
            result = max(result, bound) if raising else min(result, bound)
            if (bound >= need) == raising:
                settled, first, killers[situation] = True, card, 1 << card
                break

            # Two cards of one hand and suit with no rival between them win and lose the same
            # tricks. Swapping them moves the value by at most the gap in their worth, so the
            # second need not be tried when the first failed by more than that.
            rest = untried & FELLOWS[card]
            while rest:
                other = highest(rest)
                rest &= rest - 1
                between = (1 << max(card, other)) - (1 << min(card, other))
                gap = abs(game[WORTH + other] - worth)
                hope = bound + gap if raising else bound - gap
                if not between & rivals and (hope >= need) != raising:
                    untried ^= 1 << other
                    result = max(result, hope) if raising else min(result, hope)

    if played == 0:
        result = min(max(result, lower), upper)
        if result >= need:
            lower = result
        else:
            upper = result
        memo[slot] = ((key << FIELD_BITS | lower) << FIELD_BITS | upper) << FIELD_BITS | first
    return banked + result
