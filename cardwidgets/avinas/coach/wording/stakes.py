"""What the deal could do to the match, and the chances that a mistake gave up."""

from cardwidgets.avinas.wording import events
from cardwidgets.language import Message, _, ngettext
from cardwidgets.wording import sentences
from rules.avinas import Knock, Match, Penalty, View
from rules.avinas.coach import Chance, Judgement
from rules.avinas.coach.stakes import Stakes
from rules.avinas.match import LOSING_PIPS
from rules.cards import side_of

_STAKES = {
    (True, True): Message("If your side wins this deal, the match goes to {who}."),
    (True, False): Message("If your side loses this deal, the match goes to {who}."),
    (False, True): Message("If they take a penalty of {n} or more, the match goes to {who}."),
    (False, False): Message("If you take a penalty of {n} or more, the match goes to {who}."),
}
"""By whether any penalty ends the match, and whether it is the other side's."""


def tell_stakes(view: View, match: Match) -> str:
    """The score, and who would win the match. Nothing if this deal cannot end it."""
    stakes, told = Stakes(view, match), []
    for side in (1 - stakes.side, stakes.side):
        need, possible = LOSING_PIPS - match.pips[side], stakes.possible_pips(side)
        if need > max(possible, default=0) or match.ending:
            continue
        ours = match.record(Penalty(side, need)).loser != stakes.side
        sentence = _STAKES[need <= min(possible), side != stakes.side]
        told.append(sentence(n=need, who=_("your side") if ours else _("the opponents")))
    score = "; ".join(events.tell_score(match, stakes.side)).lower()
    if told and stakes.stop_wins():
        told.append(_("The declarers may stop under 61, and so lose on purpose."))
    before = _("The score before this deal — {score}.", score=score)
    return sentences(before, *told) if told else ""


def tell_chance(judgement: Judgement) -> str:
    kind, deal = judgement.difference, judgement.deal
    if kind is None:
        return ""
    event = {
        Chance.WINS_MATCH: _("your side wins the match"),
        Chance.LOSES_MATCH: _("your side loses the match"),
        Chance.WINS_DEAL: _("your side wins the deal"),
        Chance.WINS_BIG: _("the opponents lose with under 31"),
        Chance.LOSES_BIG: _("your side loses with under 31"),
    }[kind]
    for_points = not (any(deal.knocks) or isinstance(judgement.chosen, Knock))
    if kind is Chance.WINS_DEAL and for_points and deal.declarer is not None:
        declares = side_of(deal.declarer) == side_of(judgement.seat)
        event = _("your side makes 61") if declares else _("the declarers fall short of 61")
    pair = [judgement.prospect(c).chances[kind] for c in (judgement.best.choice, judgement.chosen)]
    # Tenths are coarse: they would hide a small gap, or make it seem twice its size.
    out_of = 10 if abs(pair[0] - pair[1]) >= 0.15 else 100
    better, own = (round(out_of * share) for share in pair)
    return ngettext(
        "With the coach's choice {event} about {n} time in {of}, against {own} with yours.",
        "With the coach's choice {event} about {n} times in {of}, against {own} with yours.",
        better,
        event=event,
        of=out_of,
        own=own,
    )
