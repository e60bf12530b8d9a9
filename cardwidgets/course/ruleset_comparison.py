"""The basic and the traditional rules, side by side."""

from cardwidgets.course.pictures import Game, titled_table
from cardwidgets.exercises.picture import Picture
from cardwidgets.language import _
from cardwidgets.wording.rulebook import game_name, ruleset_name


def differences(game: Game) -> Picture:
    title = _("{game}: what differs", game=game_name(game))
    head = (_("Topic"), ruleset_name("basic"), ruleset_name("traditional"))
    return Picture(titled_table(title, head, _avinas() if game == "avinas" else _ging()), title)


def _avinas() -> list[tuple[str, str, str]]:
    return [
        (
            _("Cards that can set trumps"),
            _("Each player's last card"),
            _("Each player's 4th and 8th card"),
        ),
        (
            _("No seven among them"),
            _("The deal is thrown in"),
            _("The players bid for the right to choose trumps"),
        ),
        (
            _("Leading a trump"),
            _("Compulsory in every trick, if you have one"),
            _("Compulsory in the first two tricks only"),
        ),
        (
            _("Leading face down, with no trump left"),
            _("In any trick but the first; the others play any card"),
            _("In the second trick only; the others must play a trump if they can"),
        ),
        (
            _("Raising the stake"),
            _("Not possible"),
            _("By a knock, which promises every trick"),
        ),
        (
            _("Stopping early"),
            _("Not possible"),
            _("The declarers may, in a deal that was bid for"),
        ),
        (
            _("Penalties"),
            _("One kind: rams points"),
            _("Two kinds: rams when a seven set trumps, and pips after bidding"),
        ),
        (
            _("Who loses the match"),
            _("The side that reaches 12"),
            _("12 pips end it, but the side with rams usually loses"),
        ),
    ]


def _ging() -> list[tuple[str, str, str]]:
    return [
        (
            _("Someone holds a combination"),
            _("Most of a suit is paid, and then the sweep"),
            _("Only the sweep is paid"),
        ),
        (
            _("Most of a suit"),
            _("Each player's best suit competes"),
            _("Every suit competes, so one player can be both best and second"),
        ),
    ]
