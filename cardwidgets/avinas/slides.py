"""A deal of Avinas, played by the rule-of-thumb players, with a question before each move."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import Any

from cardwidgets.avinas.exercises.card_order import Winner
from cardwidgets.avinas.exercises.phrases import trump_fact
from cardwidgets.avinas.exercises.play import Legal
from cardwidgets.avinas.table.drawing import sort_hand
from cardwidgets.avinas.wording import events as words
from cardwidgets.classroom.projector.slide import CardGroup, Slide
from cardwidgets.language import _, ngettext, seat_name, side_name
from cardwidgets.wording import sentences
from rules import Card, avinas
from rules.avinas import Action, Bid, ChooseTrump, Deal, Knock, Match, Outcome, Phase, Play
from rules.avinas.coach import RuleOfThumb
from rules.avinas.dealing import HAND_SIZE, is_shown, trump_seven
from rules.avinas.game import LiveGame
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
    game = played_game(number, RULESETS[rules])
    slides = list(_dealing(numbered_deal(number, RULESETS[rules])))
    for move in game.moves:
        tell = _play if isinstance(move.action, Play) else _call
        slides += tell(move.before, move.action, move.after)
    return (*slides, *(_score(game.deal) if game.deal.penalty else ()))


def _asked(question: Slide, answer: str, **shown: Any) -> tuple[Slide, Slide]:
    """The slide of the answer is the question's, with other things `shown`."""
    return replace(question, asks=True), replace(question, text=answer, **shown)


def _dealing(deal: Deal) -> tuple[Slide, Slide]:
    groups, seven = _counting_groups(deal), trump_seven(deal.counting_cards)
    question = _("These cards were shown. Which suit is trumps, and who declares?")
    told = [words.tell_deal(deal.view(0))]
    if deal.sevens > 1:
        told.append(_("Of several sevens, the one dealt last counts."))
        if deal.ruleset.exposes_eight:
            told.append(_("The right-hand cards were dealt after all the left-hand ones."))
    lit = (seven.card,) if seven else None
    marked = (replace(it, lit=lit, active=bool(lit and lit[0] in it.cards)) for it in groups)
    return _asked(
        Slide(question, groups), sentences(*told), groups=tuple(marked), facts=_facts(deal)
    )


def _counting_groups(deal: Deal) -> tuple[CardGroup, ...]:
    """From the dealer's left, as they were dealt."""

    def group(seat: int) -> CardGroup:
        own = [held for held in deal.counting_cards if held.seat == seat]
        cards = (held.card if is_shown(held, deal.dealer, deal.ruleset) else None for held in own)
        return CardGroup(str(seat_name(seat)), tuple(cards), _("dealer") * (seat == deal.dealer))

    return tuple(map(group, clockwise_from(left_of(deal.dealer))))


def _call(before: Deal, action: Action, after: Deal) -> tuple[Slide, Slide]:
    seat = before.turn
    assert seat is not None
    who, told = seat_name(seat), words.tell_action(seat, action, secrets=True)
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
            question = _("The declarers may stop here. Would you?")
            shown = _sides_slide(question, before, len(before.tricks))
            return _asked(shown, _("The declarers stop the play."), facts=_facts(after))
    shown = Slide(question, _call_groups(before), _hand(before), _facts(before))
    return _asked(shown, answer, groups=_call_groups(after), facts=_facts(after))


def _call_groups(deal: Deal) -> tuple[CardGroup, ...]:
    groups = list(_counting_groups(deal))
    for place, bid in enumerate(deal.bids):
        said = _("bid {length}", length=bid) if bid else _("passed")
        groups[place] = replace(groups[place], note=said)
    return tuple(groups)


def _play(before: Deal, play: Action, after: Deal) -> Iterator[Slide]:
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
        text = sentences(task.explain(task.answers()[0]), words.tell_action(seat, play))
        yield replace(shown, text=text, hand=replace(hand, lit=before.legal_cards()))
    if len(after.tricks) == number:
        yield from _trick_won(before, after)


def _trick_won(before: Deal, after: Deal) -> Iterator[Slide]:
    trick, number = after.tricks[-1], len(after.tricks)
    assert after.trump is not None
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
        CardGroup(str(seat_name(seat)), tuple(cards[at : at + 1]), active=at == len(cards))
        for at, seat in enumerate(clockwise_from(trick.leader))
    )


def _score(deal: Deal) -> tuple[Slide, Slide]:
    outcome = Outcome.of(deal)
    shown = _sides_slide(_("Which side is penalised, and by how much?"), deal, SCORE)
    text = words.tell_outcome(outcome, Match(deal.ruleset), words.side_names())
    marked = (replace(it, active=n == outcome.penalty.side) for n, it in enumerate(shown.groups))
    return _asked(shown, text, groups=tuple(marked))


def _sides_slide(text: str, deal: Deal, chapter: int) -> Slide:
    """Each side with the cards that it has won and that count."""

    def group(side: int) -> CardGroup:
        won = won_by(side, deal.tricks)
        cards = [card for trick in won for card in trick if avinas.card_points([card])]
        points = ngettext("{n} point", "{n} points", deal.points[side])
        best = sorted(cards, key=lambda card: -avinas.card_points([card]))
        return CardGroup(str(side_name(side)), tuple(best), points)

    return Slide(text, (group(0), group(1)), None, _facts(deal), chapter=chapter)


def _hand(deal: Deal) -> CardGroup:
    assert deal.turn is not None
    name = _("The hand of {seat:gen}", seat=seat_name(deal.turn))
    return CardGroup(name, sort_hand(deal.hands[deal.turn], deal.trump))


def _facts(deal: Deal, trick: int | None = None) -> tuple[str, ...]:
    facts = (
        deal.trump and trump_fact(deal.trump),
        "" if deal.declarer is None else _("Declarer: {seat}", seat=seat_name(deal.declarer)),
        _("Trick {number} of 8", number=trick) if trick else "",
        _("Sevens: {n}", n=deal.sevens) if deal.ruleset.rams and deal.sevens and not trick else "",
        _("Knocks: {n}", n=sum(deal.knocks)) if any(deal.knocks) and not trick else "",
    )
    return tuple(filter(None, facts))
