"""What is said of a puzzle."""

from cardwidgets.language import _, ngettext, pgettext
from rules.avinas import Deal
from rules.avinas.coach import Difficulty, Puzzle, Theme


def theme_name(theme: Theme) -> str:
    return {
        Theme.FEED_PARTNER: _("Feed your partner"),
        Theme.LEAD: _("Find the lead"),
        Theme.TAKE_TRICK: _("Take the trick"),
        Theme.DISCARD: _("The right discard"),
        Theme.HOLD_BACK: _("Hold back"),
    }[theme]


def difficulty_name(difficulty: Difficulty) -> str:
    return {
        Difficulty.EASY: pgettext("a puzzle", "Easy"),
        Difficulty.MEDIUM: pgettext("a puzzle", "Medium"),
        Difficulty.HARD: pgettext("a puzzle", "Hard"),
    }[difficulty]


def tell_task(puzzle: Puzzle) -> str:
    if puzzle.declaring:
        return _("Your side declares. Reach 61 card points.")
    return _("Your side defends. Stop the declarers from reaching 61: you need 60.")


def tell_theme(theme: Theme) -> str:
    """The first hint."""
    return {
        Theme.FEED_PARTNER: _("This trick is your partner's. What can you add to it?"),
        Theme.LEAD: _("Try each lead in your head. Who wins the trick, and what comes next?"),
        Theme.TAKE_TRICK: _("You need this trick. Which card takes it, and leaves you the best?"),
        Theme.DISCARD: _(
            "You cannot beat their card. Who will win this trick, and what will you need later?"
        ),
        Theme.HOLD_BACK: _("You could beat their card. What happens if you do not?"),
    }[theme]


def tell_solution(puzzle: Puzzle) -> str:
    card = puzzle.solution.card
    if puzzle.solution.face_down:
        return _("Only {card}, led face down, does it: then nobody has to follow suit.", card=card)
    return {
        Theme.FEED_PARTNER: _("Only {card} does it: its points go to your partner.", card=card),
        Theme.LEAD: _("Only {card}, led face up, does it.", card=card),
        Theme.TAKE_TRICK: _("Only {card} does it, by making sure of this trick.", card=card),
        Theme.DISCARD: _(
            "Only {card} does it: any other card costs your side too much.", card=card
        ),
        Theme.HOLD_BACK: _("Only {card} does it, by not beating their card.", card=card),
    }[puzzle.theme]


def tell_shortfall(puzzle: Puzzle, deal: Deal) -> str:
    """Of a later position, in which the task can no longer be done."""
    return ngettext(
        "That lets it slip. Against best play your side now ends with {n} card point at most, and "
        "it needs {target}.",
        "That lets it slip. Against best play your side now ends with {n} card points at most, "
        "and it needs {target}.",
        puzzle.most_points(deal),
        target=puzzle.target,
    )


def tell_need(puzzle: Puzzle, deal: Deal) -> str:
    return ngettext(
        "Your side needs {n} more card point. Which tricks will bring it?",
        "Your side needs {n} more card points. Which tricks will bring them?",
        puzzle.missing_points(deal),
    )
