"""A judgement in words, with what was at stake in it."""

from cardwidgets.avinas.coach.wording.ideas import tell_advice, tell_idea, tell_missed
from cardwidgets.avinas.wording import events
from cardwidgets.language import Message, _, card_label, ngettext, pgettext, suit_name
from cardwidgets.wording import sentences
from cardwidgets.wording.numbers import number
from rules.avinas import Bid, ChooseTrump, Deal, Knock, Match, Penalty, Phase, Play, Stop, View
from rules.avinas.coach import Chance, Idea, Judgement, Verdict
from rules.avinas.coach.arena import Estimate
from rules.avinas.coach.proofs import Proof
from rules.avinas.coach.stakes import MATCH_WORTH, Stakes
from rules.avinas.coach.weighing import Choice
from rules.avinas.match import LOSING_PIPS
from rules.cards import side_of


def verdict_name(verdict: Verdict) -> str:
    return {
        Verdict.BEST: pgettext("a verdict", "Best"),
        Verdict.GOOD: pgettext("a verdict", "Good"),
        Verdict.UNLUCKY: pgettext("a verdict", "Bad luck"),
        Verdict.INACCURACY: pgettext("a verdict", "Inaccuracy"),
        Verdict.MISTAKE: pgettext("a verdict", "Mistake"),
    }[verdict]


def choice_name(choice: Choice) -> str:
    match choice:
        case Play(card, True):
            return _("{card} face down", card=card)
        case Play(card):
            return card_label(card)
        case Bid(None):
            return pgettext("a choice", "pass")
        case Bid(length):
            return pgettext("a choice", "bid {length}", length=length)
        case ChooseTrump(suit):
            return str(suit_name(suit))
        case Knock(knocks):
            return pgettext("a choice", "knock") if knocks else pgettext("a choice", "no knock")
        case Stop():
            return pgettext("a choice", "stop")
        case None:
            return pgettext("a choice", "play on")


def decision_name(judgement: Judgement) -> str:
    deal, choice = judgement.deal, choice_name(judgement.chosen)
    if deal.phase is not Phase.PLAYING:
        return _("Before play: {choice}", choice=choice)
    if isinstance(judgement.chosen, Play):
        return _("Trick {n}: {choice}", n=len(deal.tricks) + 1, choice=choice)
    return _("Before trick {n}: {choice}", n=len(deal.tricks) + 1, choice=choice)


def tell_judgement(judgement: Judgement) -> str:
    best, chosen = judgement.best, choice_name(judgement.chosen)
    match judgement.verdict:
        case Verdict.BEST:
            plain = best.idea in (Idea.BEST_ON_AVERAGE, Idea.ONLY_CHOICE)
            return sentences(
                _("Your choice, {choice}, is the best by what you could know.", choice=chosen),
                "" if plain else _("The idea: “{idea}”", idea=tell_idea(best)),
            )
        case Verdict.GOOD:
            return _(
                "Your choice, {choice}, is good. The coach leans to another ({other}), but the "
                "difference is too small or too uncertain to count.",
                choice=chosen,
                other=choice_name(best.choice),
            )
        case Verdict.UNLUCKY:
            return _(
                "Bad luck, not a mistake. Your choice, {choice}, was sound by what you could "
                "know. As the hidden cards really lay, another was better: {other}.",
                choice=chosen,
                other=choice_name(judgement.hindsight),
            )
        case Verdict.INACCURACY:
            opening = _("Your choice, {choice}, gives away card points.", choice=chosen)
        case Verdict.MISTAKE:
            opening = _("Your choice, {choice}, is a mistake.", choice=chosen)
    # "Lead it face down" must not get lost where the idea speaks only of the card.
    hidden = isinstance(best.choice, Play) and best.choice.face_down
    how = tell_advice(best.choice) if hidden and best.idea is not Idea.LEAD_FACE_DOWN else ""
    return sentences(opening, tell_missed(best), how, tell_chance(judgement))


def tell_final_points(points: int) -> str:
    return ngettext(
        "Your side ends with {n} card point.", "Your side ends with {n} card points.", points
    )


def tell_cost(judgement: Judgement) -> str:
    """What a fault loses on average, with the noise of the sampling."""
    told = [
        ngettext(
            "The coach played both choices out {n} time, in deals that fit what you had seen.",
            "The coach played both choices out {n} times, in deals that fit what you had seen.",
            judgement.prospect(judgement.chosen).play_outs,
        )
    ]
    if (points := judgement.points_loss).mean > 0:
        told.append(_("On average yours loses {loss} card points.", loss=_with_noise(points, 1)))
    if judgement.verdict is Verdict.MISTAKE:
        loss = _with_noise(judgement.penalty_loss, 2)
        told.append(_("The penalty is {loss} worse on average.", loss=loss))
        if judgement.match_at_stake:
            told.append(
                _("In that figure, winning or losing the match counts as {n}.", n=MATCH_WORTH)
            )
    return sentences(*told)


def tell_lines(proof: Proof) -> str:
    """What stands above the two lines. How the real deal was played is no part of a proof."""
    if proof.imagined:
        lead_in = _(
            "The verdict rests on many deals that fit what you had seen. Here is one of them, not "
            "the real one, played on by good players who each see only their own cards."
        )
    else:
        lead_in = _("Here is how good players who each see only their own cards would play on.")
    calls = (*proof.chosen.actions[1:], *proof.better.actions[1:])
    guessed = any(isinstance(call, Bid | ChooseTrump) for call in calls)
    later = _("The later calls are those of a rule-of-thumb player.")
    return sentences(lead_in, later if guessed else "")


def tell_stop(end: Deal) -> str:
    stopped = end.stopped and end.tricks
    return _("The declarers stop after trick {n}.", n=len(end.tricks)) if stopped else ""


def tell_method() -> list[str]:
    return [
        _(
            "The chart looks at all four hands. The verdicts do not: the coach deals the "
            "cards that you could not see in many ways that fit what you had seen, and tries "
            "each choice in all of them. So a drop in the chart can be bad luck, and a "
            "mistake can go unpunished."
        ),
        _(
            "A mistake clearly worsens the penalty. An inaccuracy clearly loses card points. "
            "“Clearly” means by more than three times the noise, which is the figure after ±. "
            "Where the match is at stake, it outweighs any penalty. Forced plays are not "
            "judged."
        ),
    ]


def _with_noise(estimate: Estimate, places: int) -> str:
    return f"{number(estimate.mean, places)}\u00a0±\u00a0{number(estimate.error, places)}"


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
