"""What a learner's bot did wrong, and how to mend it."""

from cardwidgets.language import _
from cardwidgets.wording import sentences
from cardwidgets.wording.errors import complaint
from rules import IllegalAction
from rules.avinas.coach.faults import VIEW_NAMES, Advice, BotError


def tell_fault(failure: BotError) -> str:
    bot, advice, answer, error, line = failure.fault
    if not error:
        did = _("{bot} returned {answer}.", bot=bot, answer=answer)
    elif line:
        did = _("{bot} failed in line {n} with {error}.", bot=bot, n=line, error=error)
    else:
        did = _("{bot} failed with {error}.", bot=bot, error=error)
    needless = isinstance(advice, IllegalAction) or advice is Advice.NOT_A_STOP
    cards = () if needless else failure.view.legal_cards
    legal = _("The legal cards were: {cards}.", cards=cards) if cards else ""
    return sentences(did, tell_advice(failure), legal)


def tell_advice(failure: BotError) -> str:
    if isinstance(advice := failure.fault.advice, IllegalAction):
        return complaint(advice, failure.view.trump)
    return {
        Advice.RETURN_AN_ACTION: _("Return one of view.legal_actions."),
        Advice.RETURN_A_CARD: _("It was asked for a card. Return one of view.legal_cards."),
        Advice.NO_RETURN: _(
            "Does every path through it end in a return? Printing a card is not enough."
        ),
        Advice.TEXT: _("That is text, not a card. Return one of view.legal_cards."),
        Advice.NUMBER: _(
            "That is a number, not a card. For an index, return view.legal_cards[index]."
        ),
        Advice.SEVERAL: _("Return one card by itself, such as view.legal_cards[0]."),
        Advice.NOT_A_STOP: _("It was asked whether to stop. Return True or False."),
        Advice.HAND_IS_FIXED: _(
            "A hand is a tuple, which cannot be changed: use sorted(hand) or list(hand)."
        ),
        Advice.NO_BRACKETS: _("Write view.legal_cards and view.hand with no brackets."),
        Advice.FACE_DOWN: _("The lead is face down, so view.trick.cards[0] is None."),
        Advice.EMPTY_TRICK: _("It is to lead, so view.trick.cards is empty."),
        Advice.NOT_IN_A_VIEW: _("A view has: {names}.", names=VIEW_NAMES),
        None: "",
    }[advice]
