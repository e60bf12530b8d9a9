"""What must be so for each sentence about the match, or about a chance, to be true."""

import re

from rules.avinas import pips_penalty
from tests.cardwidgets.avinas.coach.wording.claims_of_reviews import is_clear


def penalties(s):
    """Of every way in which the card points could yet be shared out."""
    for side in (0, 1) if s.deal.declarer is None else [s.deal.declarer % 2]:
        for taken in {*range(s.deal.points[side], 121 - s.deal.points[1 - side])} - {1, 119}:
            yield pips_penalty(side, taken)
        if s.deal.ruleset.rams:
            yield pips_penalty(side, s.deal.points[side], s.deal.points[1 - side])


def match_goes(ours):
    """After a penalty for the seat's side or for the other, of at least `n` and of no less."""

    def claim(s, c):
        side, loser = (s.side + (not ours)) % 2, (s.side + (c.who == "your side")) % 2
        given = [each for each in penalties(s) if each.side == side]
        return not (s.deal.ruleset.rams and s.deal.sevens) and all(
            s.match.record(each).loser == (loser if each.pips >= getattr(c, "n", 0) else None)
            for each in given
        )

    return claim


def is_the_score(s, c):
    rows = [s.match.pips, s.match.rams][: 1 + s.match.ruleset.rams]
    score = [row[side] for row in rows for side in (s.side, 1 - s.side)]
    return list(map(int, re.findall(r"\d+", c.score))) == score


def only_in(line, happens):
    """The two lines under the mistake show it."""

    def claim(s, c):
        shown = {name for name in ("chosen", "better") if happens(s, getattr(c.j.proof, name).end)}
        return shown == {line}

    return claim


def loses(end, side, most=60):
    return bool(end.penalty) and end.penalty.side == side and end.points[side] <= most


def are_the_chances(s, c):
    pair = (c.j.prospect(each).chances[c.j.difference] for each in (c.j.best.choice, c.j.chosen))
    near = (abs(n - c.of * share) <= 0.501 for n, share in zip((c.n, c.own), pair, strict=True))
    gains = c.n < c.own if c.event.startswith("your side loses") else c.n > c.own
    return all(near) and gains and is_clear(c.j.penalty_loss)


STAKES = {
    "The score before this deal — {score}.": is_the_score,
    "If your side wins this deal, the match goes to {who}.": match_goes(ours=False),
    "If your side loses this deal, the match goes to {who}.": match_goes(ours=True),
    "If they take a penalty of {n} or more, the match goes to {who}.": match_goes(ours=False),
    "If you take a penalty of {n} or more, the match goes to {who}.": match_goes(ours=True),
    **dict.fromkeys(("your side", "the opponents"), lambda s, c: max(s.match.pips) >= 6),
    "The declarers may stop under 61, and so lose on purpose.": lambda s, c: (
        s.deal.ruleset.rams
        and not s.deal.sevens
        and s.deal.points[(s.seat if s.deal.declarer is None else s.deal.declarer) % 2] < 61
    ),
    "With the coach's choice {event} about {n} time in {of}, against {own} with yours.": (
        are_the_chances
    ),
    "your side wins the match": only_in("better", lambda s, end: s.result(end)[0] == 1),
    "your side loses the match": only_in("chosen", lambda s, end: s.result(end)[0] == -1),
    "your side wins the deal": only_in("better", lambda s, end: loses(end, 1 - s.side, 120)),
    "your side makes 61": only_in("better", lambda s, end: end.points[s.side] >= 61),
    "the declarers fall short of 61": only_in("better", lambda s, end: loses(end, 1 - s.side)),
    "the opponents lose with under 31": only_in("better", lambda s, e: loses(e, 1 - s.side, 30)),
    "your side loses with under 31": only_in("chosen", lambda s, end: loses(end, s.side, 30)),
}
