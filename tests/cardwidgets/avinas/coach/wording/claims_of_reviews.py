"""What must be so for each sentence of a review or a puzzle to be true.

Here `c` also has the judgement `j`, or the puzzle `p`.
"""

from functools import reduce
from itertools import accumulate
from random import Random

from rules.avinas import Bid, ChooseTrump, Deal, Knock, Phase, Play, coach
from rules.avinas.actions import history
from rules.avinas.coach import Verdict
from rules.avinas.coach.network import Network
from rules.avinas.coach.weighing import choices
from tests.cardwidgets.avinas.coach.wording.spots import worth


def name(choice):
    """As a choice is read back: a card, or words."""
    match choice:
        case Play(card, face_down):
            return f"{card} face down" if face_down else card
        case Bid(length):
            return f"bid {length}" if length else "pass"
        case ChooseTrump(suit):
            return suit.name.lower()
        case Knock(knocks):
            return "knock" if knocks else "no knock"
    return "stop" if choice else "play on"


def is_clear(loss):
    return loss.mean > 3 * loss.error and loss.mean > 0


def is_sound(c):
    slight = c.j.penalty_loss.mean < 0.5 or not is_clear(c.j.penalty_loss)
    return c.named == name(c.j.chosen) and slight and not c.j.is_fault


def is_best(s, c):
    return c.j.penalty_loss.mean == 0 == c.j.points_loss.mean and c.j.best.choice == c.j.chosen


def is_good_players(deal, action, match):
    view = deal.view(deal.turn)
    options = choices(view)
    scores = dict(zip(options, Network(view, match).scores(options), strict=True))
    return scores[action] == max(scores.values())


def lines_hold(s, c):
    """Both lines are legal, all play well by their own views, and the better one ends better."""
    proof = c.j.proof
    start = Deal.from_pack(proof.start.pack, s.deal.dealer, s.deal.ruleset)
    start = reduce(Deal.act, history(proof.start), start)
    for line in (proof.chosen, proof.better):
        deals = list(accumulate(line.actions, Deal.act, initial=start))
        if deals[-1] != line.end:
            return False
        for deal, action in list(zip(deals, line.actions, strict=False))[1:]:
            if isinstance(action, Play | Knock) and not is_good_players(deal, action, s.match):
                return False
    better = s.result(proof.better.end) > s.result(proof.chosen.end)
    return better and start.view(s.seat) == s.worlds.view and proof.chosen.choice == c.j.chosen


def is_real(s, c):
    start = c.j.proof.start
    return (
        list(map(set, start.hands)) == list(map(set, s.deal.hands)) and start.trick == s.deal.trick
    )


def does_better(s, c):
    return c.card == c.j.best.choice.card and max(c.j.penalty_loss.mean, c.j.points_loss.mean) > 0


def figure(text, estimate):
    mean, error = map(float, text.split("±"))
    return mean >= 0 and abs(mean - estimate.mean) <= 0.051 and abs(error - estimate.error) <= 0.051


def may_end_match(s):
    """With the heaviest penalty for either side: 6 pips."""
    return max(s.match.pips) + 6 >= 12 and not (s.deal.ruleset.rams and s.deal.sevens)


def has_later_calls(s, c):
    lines = c.j.proof.chosen, c.j.proof.better
    for line in lines:
        deals = accumulate(line.actions, Deal.act, initial=c.j.proof.start)
        for deal, action in list(zip(deals, line.actions, strict=False))[1:]:
            if deal.phase in (Phase.BIDDING, Phase.CHOOSING_TRUMP):
                thumb = coach.RuleOfThumb().decide(deal.view(deal.turn), s.match, Random(0))
                if thumb.action != action:
                    return False
    return any(isinstance(line.actions[1], Bid | ChooseTrump) for line in lines if line.actions[1:])


def names(text):
    return lambda s, c: name(c.j.chosen) == text.format(**vars(c))


def trick_is(s, c):
    return c.n == len(s.deal.tricks) + 1 and c.named == name(c.j.chosen)


REVIEWS = {
    "Best": is_best,
    "Good": lambda s, c: not c.j.is_fault and c.j.best.choice != c.j.chosen,
    "Bad luck": lambda s, c: (
        not c.j.is_fault and is_real(s, c) and c.j.proof.chosen.end.points[s.side] < 120
    ),
    "Inaccuracy": lambda s, c: is_clear(c.j.points_loss),
    "Mistake": lambda s, c: (
        is_clear(c.j.penalty_loss) and c.j.proof.chosen.end.penalty != c.j.proof.better.end.penalty
    ),
    **{
        text: names(text)
        for text in (
            "{card} face down",
            "pass",
            "bid {length}",
            "knock",
            "no knock",
            "stop",
            "play on",
        )
    },
    "Before trick {n}: {choice}": lambda s, c: trick_is(s, c) and not s.table,
    "Trick {n}: {choice}": trick_is,
    "Before play: {choice}": lambda s, c: not s.deal.trick and c.named == name(c.j.chosen),
    "Your choice, {choice}, is the best by what you could know.": lambda s, c: (
        is_best(s, c) and is_sound(c)
    ),
    "The idea: “{idea}”": is_best,
    "Your choice, {choice}, is good. The coach leans to another ({other}), but the difference is "
    "too small or too uncertain to count.": lambda s, c: (
        is_sound(c) and c.other_named == name(c.j.best.choice) != c.named
    ),
    "Bad luck, not a mistake. Your choice, {choice}, was sound by what you could know. As the "
    "hidden cards really lay, another was better: {other}.": lambda s, c: (
        is_sound(c) and is_real(s, c) and c.other_named == name(c.j.proof.better.choice) != c.named
    ),
    "Your choice, {choice}, gives away card points.": lambda s, c: (
        c.named == name(c.j.chosen) and is_clear(c.j.points_loss)
    ),
    "Your choice, {choice}, is a mistake.": lambda s, c: (
        c.named == name(c.j.chosen) and is_clear(c.j.penalty_loss)
    ),
    "{card} does better on average, though the coach has no simple rule to say why.": does_better,
    "Your side ends with {n} card point.": lambda s, c: (
        c.end.turn is None
        and c.n
        == sum(worth(Play(card)) for t in c.end.tricks if t.winner in s.us for card in t.cards)
    ),
    "The coach played both choices out {n} time, in deals that fit what you had seen.": (
        lambda s, c: c.samples >= c.n == c.j.prospect(c.j.best.choice).play_outs
    ),
    "On average yours loses {loss} card points.": lambda s, c: figure(c.loss, c.j.points_loss),
    "The penalty is {loss} worse on average.": lambda s, c: (
        figure(c.loss, c.j.penalty_loss)
        and (c.j.match_at_stake or s.deal.sevens or c.j.penalty_loss.mean <= 9)
    ),
    "In that figure, winning or losing the match counts as {n}.": lambda s, c: (
        may_end_match(s) and c.j.penalty_loss.mean <= 2 * c.n
    ),
    "The verdict rests on many deals that fit what you had seen. Here is one of them, not the real "
    "one, played on by good players who each see only their own cards.": lambda s, c: (
        lines_hold(s, c) and not is_real(s, c)
    ),
    "Here is how good players who each see only their own cards would play on.": lambda s, c: (
        lines_hold(s, c) and is_real(s, c)
    ),
    "The later calls are those of a rule-of-thumb player.": has_later_calls,
    "The declarers stop after trick {n}.": lambda s, c: c.end.stopped and c.n == len(c.end.tricks),
    "The chart looks at all four hands. The verdicts do not: the coach deals the cards that you "
    "could not see in many ways that fit what you had seen, and tries each choice in all of them. "
    "So a drop in the chart can be bad luck, and a mistake can go unpunished.": lambda s, c: (
        (c.j.is_fault, c.j.best) == (c.elsewhere.is_fault, c.elsewhere.best)
    ),
    "A mistake clearly worsens the penalty. An inaccuracy clearly loses card points. “Clearly” "
    "means by more than three times the noise, which is the figure after ±. Where the match is at "
    "stake, it outweighs any penalty. Forced plays are not judged.": lambda s, c: (
        not c.j.is_fault
        or is_clear(c.j.penalty_loss if c.j.verdict is Verdict.MISTAKE else c.j.points_loss)
    ),
}


def most(deal):
    """The learner's final points with best play, by plain minimax while the ending is short."""
    if sum(map(len, deal.hands)) > 11:
        return coach.value(deal) if deal.declarer % 2 == 0 else 120 - coach.value(deal)
    if deal.turn is None:
        return deal.points[0]
    return (min if deal.turn % 2 else max)(most(deal.act(play)) for play in plays(deal))


def plays(deal):
    faces = (False, True) if deal.may_lead_face_down() else (False,)
    return [Play(card, face_down) for card in deal.legal_cards() for face_down in faces]


def target(s):
    return 61 if s.deal.declarer in s.us else 60


def only(s, c, face_down=False):
    winning = [play for play in plays(s.deal) if most(s.deal.act(play)) >= target(s)]
    return winning == [Play(c.card, face_down)]


def open_winners(s, c):
    return s.winners(s.deal, c.choice)


def beaters(s):
    best = s.table[s.order.winner(s.table)]
    return [play for play in s.legal if s.order.beats(play.card, best)]


def theirs_so_far(s):
    return (s.deal.trick.leader + s.order.winner(s.table)) % 4 in s.them


def feeds(s, c):
    return open_winners(s, c) == {s.partner} and worth(c.choice) > min(map(worth, s.legal))


def leads(s, c):
    return not s.table


def takes(s, c):
    return theirs_so_far(s) and c.choice in beaters(s) and open_winners(s, c) <= s.us


def discards(s, c):
    return theirs_so_far(s) and not beaters(s)


def holds_back(s, c):
    return theirs_so_far(s) and beaters(s) and c.choice not in beaters(s)


def frees_everyone(s, c):
    after = s.deal.act(c.choice)
    return only(s, c, True) and after.legal_cards() == after.hands[after.turn]


PUZZLES = {
    "Feed your partner": feeds,
    "Find the lead": leads,
    "Take the trick": takes,
    "The right discard": discards,
    "Hold back": holds_back,
    "Easy": lambda s, c: len(s.hand) == 2,
    "Medium": lambda s, c: len(s.hand) == 3,
    "Hard": lambda s, c: len(s.hand) > 3,
    "Your side declares. Reach 61 card points.": lambda s, c: target(s) == 61 <= most(s.deal),
    "Your side defends. Stop the declarers from reaching 61: you need 60.": lambda s, c: (
        target(s) == 60 <= most(s.deal)
    ),
    "This trick is your partner's. What can you add to it?": feeds,
    "Try each lead in your head. Who wins the trick, and what comes next?": leads,
    "You need this trick. Which card takes it, and leaves you the best?": takes,
    "You cannot beat their card. Who will win this trick, and what will you need later?": discards,
    "You could beat their card. What happens if you do not?": holds_back,
    "Only {card}, led face down, does it: then nobody has to follow suit.": frees_everyone,
    "Only {card} does it: its points go to your partner.": lambda s, c: only(s, c) and feeds(s, c),
    "Only {card}, led face up, does it.": lambda s, c: only(s, c) and leads(s, c),
    "Only {card} does it, by making sure of this trick.": lambda s, c: only(s, c) and takes(s, c),
    "Only {card} does it: any other card costs your side too much.": only,
    "Only {card} does it, by not beating their card.": lambda s, c: only(s, c) and holds_back(s, c),
    "That lets it slip. Against best play your side now ends with {n} card point at most, and it "
    "needs {target}.": lambda s, c: most(c.after) == c.n < c.target == target(s),
    "Your side needs {n} more card point. Which tricks will bring it?": lambda s, c: (
        0 < c.n == target(s) - s.deal.points[0]
    ),
}
