"""A deal of Avinas, played by the rule-of-thumb players, with a question before each move."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from cardwidgets.avinas.exercises.card_order import Winner
from cardwidgets.avinas.exercises.phrases import trump_fact
from cardwidgets.avinas.exercises.play import Legal
from cardwidgets.avinas.table.drawing import sort_hand
from cardwidgets.avinas.wording import events as avinas_words
from cardwidgets.classroom.projector.slide import CardGroup, Slide
from cardwidgets.language import _, ngettext, seat_name, side_name
from cardwidgets.wording import sentences
from rules import Card, avinas
from rules.avinas import Deal, Match, Phase
from rules.avinas.actions import Action, Bid, ChooseTrump, Knock, Play
from rules.avinas.coach.simple import RuleOfThumb
from rules.avinas.dealing import HAND_SIZE, is_shown, trump_seven
from rules.avinas.game import LiveGame
from rules.avinas.outcome import Outcome
from rules.avinas.play import Trick, won_by
from rules.avinas.record import numbered_deal
from rules.avinas.ruleset import RULESETS
from rules.cards import SEATS, clockwise_from, left_of
from rules.steps import finish

SCORE = HAND_SIZE + 1
"""The last chapter. The deal and the calls are chapter 0, and each trick is one."""


def played_game(number: int, ruleset: avinas.Ruleset) -> LiveGame:
    game = LiveGame(numbered_deal(number, ruleset), [RuleOfThumb()] * len(SEATS))
    finish(game.play(Random(number)))
    return game


def avinas_slides(number: int, rules: str) -> tuple[Slide, ...]:
    ruleset = RULESETS[rules]
    game = played_game(number, ruleset)
    slides = list(_dealing(numbered_deal(number, ruleset)))
    for move in game.moves:
        if isinstance(move.action, Play):
            slides += _play(move.before, move.action, move.after)
        else:
            slides += _call(move.before, move.action, move.after)
    return (*slides, *(_score(game.deal) if game.deal.penalty else ()))


def _dealing(deal: Deal) -> Iterator[Slide]:
    groups = _counting_groups(deal)
    question = _("These cards were shown. Which suit is trumps, and who declares?")
    yield Slide(question, groups, asks=True)
    seven = trump_seven(deal.counting_cards)
    lit = (seven.card,) if seven else None
    groups = tuple(
        replace(each, lit=lit, active=bool(lit and lit[0] in each.cards)) for each in groups
    )
    text = sentences(
        avinas_words.tell_deal(deal.view(0)),
        _("Of several sevens, the one dealt last counts.") if deal.sevens > 1 else None,
        _("The right-hand cards were dealt after all the left-hand ones.")
        if deal.sevens > 1 and deal.ruleset.exposes_eight
        else None,
    )
    yield Slide(text, groups, facts=_facts(deal))


def _counting_groups(deal: Deal) -> tuple[CardGroup, ...]:
    """From the dealer's left, as they were dealt."""

    def group(seat: int) -> CardGroup:
        own = [held for held in deal.counting_cards if held.seat == seat]
        cards = (held.card if is_shown(held, deal.dealer, deal.ruleset) else None for held in own)
        return CardGroup(str(seat_name(seat)), tuple(cards), _("dealer") * (seat == deal.dealer))

    return tuple(map(group, clockwise_from(left_of(deal.dealer))))


def _call(before: Deal, action: Action, after: Deal) -> Iterator[Slide]:
    seat = before.turn
    assert seat is not None
    who, told = seat_name(seat), avinas_words.tell_action(seat, action, secrets=True)
    match action:
        case Bid():
            question, bids = _("What may {seat} bid?", seat=who), before.legal_bids()
            allowed = (
                _("Allowed: {bids}, or a pass.", bids=", ".join(map(str, bids)))
                if bids
                else _("This hand cannot beat the last bid, so it must pass.")
            )
            thrown_in = _("The deal is thrown in.") if after.phase is Phase.THROWN_IN else None
            answer = sentences(allowed, told, thrown_in)
        case ChooseTrump():
            question = _("Which suits are long enough for {seat:gen}'s bid?", seat=who)
            answer = sentences(_("Long enough: {suits}.", suits=before.legal_trumps()), told)
        case Knock() if any(before.knocks):
            question, answer = _("Would you knock back with this hand?"), told
        case Knock():
            question, answer = _("Would you knock, and promise all eight tricks?"), told
        case _:
            chapter, groups = len(before.tricks), _side_groups(before)
            question = _("The declarers may stop here. Would you?")
            yield Slide(question, groups, None, _facts(before), True, chapter)
            yield Slide(
                _("The declarers stop the play."), groups, None, _facts(after), False, chapter
            )
            return
    yield Slide(question, _call_groups(before), _hand(before), _facts(before), asks=True)
    yield Slide(answer, _call_groups(after), _hand(before), _facts(after))


def _call_groups(deal: Deal) -> tuple[CardGroup, ...]:
    groups = list(_counting_groups(deal))
    for place, bid in enumerate(deal.bids):
        said = _("bid {length}", length=bid) if bid else _("passed")
        groups[place] = replace(groups[place], note=said)
    return tuple(groups)


def _play(before: Deal, play: Play, after: Deal) -> Iterator[Slide]:
    seat, trick, trump = before.turn, before.trick, before.trump
    assert seat is not None and trick is not None and trump is not None
    hand, number = _hand(before), len(before.tricks) + 1
    shown = Slide("", _trick_groups(trick), hand, _facts(before, number), chapter=number)
    if number == 1 and not trick.cards:
        trumps = tuple(filter(avinas.ranking(trump).is_trump, before.hands[seat]))
        # Unsorted by trumps, or the order would give the answer away.
        mixed = replace(hand, cards=before.hands[seat])
        yield replace(shown, text=_("Which of these cards are trumps?"), hand=mixed, asks=True)
        text = _("Trumps, from the highest down: {cards}.", cards=sort_hand(trumps, trump))
        yield replace(shown, text=text, hand=replace(hand, lit=trumps))
    if len(before.hands[seat]) > 1:
        question = _("You sit {seat}. Which cards may you play?", seat=seat_name(seat))
        yield replace(shown, text=question, asks=True)
        task = Legal(
            rules=before.ruleset.name,
            trump=trump,
            trick=trick.cards,
            face_down=trick.face_down,
            hand=sort_hand(before.hands[seat], trump),
        )
        text = sentences(task.explain(task.answers()[0]), avinas_words.tell_action(seat, play))
        yield replace(shown, text=text, hand=replace(hand, lit=before.legal_cards()))
    if len(after.tricks) == number:
        yield from _trick_won(before, after)


def _trick_won(before: Deal, after: Deal) -> Iterator[Slide]:
    trick, number = after.tricks[-1], len(after.tricks)
    assert trick.winner is not None and after.trump is not None
    groups = _trick_groups(trick)
    question = _("Who wins the trick, and how many card points is it worth?")
    yield Slide(question, groups, None, _facts(before, number), True, number)
    task = Winner(
        rules=after.ruleset.name,
        trump=after.trump,
        leader=trick.leader,
        trick=trick.cards,
        face_down=trick.face_down,
    )
    points = ngettext(
        "The trick is worth {n} card point.",
        "The trick is worth {n} card points.",
        avinas.card_points(trick.cards),
    )
    worth = {card: str(avinas.card_points([card])) for card in trick.cards}
    groups = tuple(
        replace(group, badges=worth, active=trick.seat_of(place) == trick.winner)
        for place, group in enumerate(groups)
    )
    text = sentences(task.explain(task.answers()[0]), points)
    yield Slide(text, groups, None, _facts(after, number), False, number)


def _trick_groups(trick: Trick) -> tuple[CardGroup, ...]:
    """From the leader on. A face-down lead is turned up once all four have played."""
    cards: list[Card | None] = list(trick.cards)
    if trick.face_down and trick.winner is None:
        cards[0] = None
    return tuple(
        CardGroup(
            str(seat_name(trick.seat_of(place))),
            tuple(cards[place : place + 1]),
            active=place == len(cards),
        )
        for place in SEATS
    )


def _score(deal: Deal) -> Iterator[Slide]:
    assert deal.penalty is not None
    groups, facts = _side_groups(deal), _facts(deal)
    yield Slide(_("Which side is penalised, and by how much?"), groups, None, facts, True, SCORE)
    text = avinas_words.tell_outcome(
        Outcome.of(deal), Match(deal.ruleset), avinas_words.side_names()
    )
    groups = tuple(replace(each, active=n == deal.penalty.side) for n, each in enumerate(groups))
    yield Slide(text, groups, None, facts, False, SCORE)


def _side_groups(deal: Deal) -> tuple[CardGroup, ...]:
    """Each side with the cards that it has won and that count."""

    def group(side: int) -> CardGroup:
        won = won_by(side, deal.tricks)
        cards = [card for trick in won for card in trick if avinas.card_points([card])]
        points = ngettext("{n} point", "{n} points", deal.points[side])
        best = sorted(cards, key=lambda card: -avinas.card_points([card]))
        return CardGroup(str(side_name(side)), tuple(best), points)

    return group(0), group(1)


def _hand(deal: Deal) -> CardGroup:
    assert deal.turn is not None
    name = _("The hand of {seat:gen}", seat=seat_name(deal.turn))
    return CardGroup(name, sort_hand(deal.hands[deal.turn], deal.trump))


def _facts(deal: Deal, trick: int | None = None) -> tuple[str, ...]:
    facts = []
    if deal.trump:
        facts.append(trump_fact(deal.trump))
    if deal.declarer is not None:
        facts.append(_("Declarer: {seat}", seat=seat_name(deal.declarer)))
    if trick:
        facts.append(_("Trick {number} of 8", number=trick))
    elif deal.ruleset.rams and deal.sevens:
        facts.append(_("Sevens: {n}", n=deal.sevens))
    if any(deal.knocks) and not trick:
        facts.append(_("Knocks: {n}", n=sum(deal.knocks)))
    return tuple(facts)
