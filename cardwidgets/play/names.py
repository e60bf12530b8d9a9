"""What the players at a table are called."""

from cardwidgets.language import _, pgettext


def computer_names() -> list[str]:
    """By seat."""
    return pgettext("the computer players", "Eglė Jonas Rūta Petras").split()


def solo_names(learner: str, seat: int) -> list[str]:
    """By seat. The learner's namesake takes the name that their own seat leaves free."""
    usual = computer_names()
    names = [usual[seat] if each == learner else each for each in usual]
    names[seat] = learner or _("Guest")
    return names
