"""What is wrong with a record, in words."""

from collections.abc import Iterator
from contextlib import contextmanager

from cardwidgets.errors import UserError
from cardwidgets.language import _
from cardwidgets.wording.errors import complaint
from cardwidgets.wording.rulebook import rule_title
from rules.records import Problem, RecordError


@contextmanager
def reading_record() -> Iterator[None]:
    try:
        yield
    except RecordError as error:
        raise UserError(record_complaint(error)) from error


def record_complaint(error: RecordError) -> str:
    if error.problem is Problem.TOO_LARGE:
        return _fault(error)
    if error.rule:
        return _(
            "Line {line} breaks the rule “{rule}”. {fault}",
            line=error.line,
            rule=rule_title(error.rule),
            fault=_fault(error),
        )
    return _("Line {line}: {fault}", line=error.line, fault=_fault(error))


def _fault(error: RecordError) -> str:
    fields = {"piece": error.piece, "expected": ", ".join(error.expected)}
    match error.problem:
        case Problem.UNREADABLE | Problem.ILLEGAL:
            return complaint(error.cause or error)
        case Problem.TOO_LARGE:
            return _("This is over 1 MB, which is too large to be a record.")
        case Problem.NO_HEADING:
            return _(
                "A record begins with one of these lines: {lines}.",
                lines=" / ".join(error.expected),
            )
        case Problem.OTHER_GAME:
            return _("This is a record of the other game. Open it at that game's table.")
        case Problem.UNKNOWN_VERSION:
            return _("This cardschool reads only records of version {expected}.", **fields)
        case Problem.UNKNOWN_LINE:
            return _("“{piece}” has no place here. Lines here begin with: {expected}.", **fields)
        case Problem.REPEATED_LINE:
            return _("“{piece}” repeats an earlier line. Keep one of the two.", **fields)
        case Problem.MISSING_LINE:
            return _missing_line(error.expected[0], error.piece)
        case Problem.MISSING_CALL:
            return _("“{piece}” stops too soon: {expected} has still to speak.", **fields)
        case Problem.BAD_VALUE:
            return _("“{piece}” is not one of: {expected}.", **fields)
        case Problem.NOT_A_NUMBER:
            return _("“{piece}” should be a whole number of up to nine digits.", **fields)
        case Problem.OUT_OF_TURN:
            return _("Here the player to act is {expected}.", **fields)
        case Problem.WRONG_DEALER:
            return _("The deal passes to the left, so the dealer is {expected}.", **fields)
        case Problem.WRONG_TRICK:
            return _("This line should be “{expected}”.", **fields)
        case Problem.TRICK_SIZE:
            return _("A trick has four cards. Only the record's last trick may have fewer.")
        case Problem.UNFINISHED_DEAL:
            return _("The deal before this one is not finished.")


def _missing_line(key: str, piece: str) -> str:
    match key:
        case "deal":
            return _("A deal starts here, so a line “deal” must come first.")
        case "bids":
            return _(
                "No seven shows in this deal, so a “bids:” line must come first, with a number "
                "or “pass” for each player."
            )
        case "trumps":
            return _("A “trumps:” line must come first, with the suit that the declarer picked.")
        case "knocks":
            return _(
                "This is a sevens game, so a “knocks:” line must come first. If nobody knocked, "
                "write “knocks: no, no”."
            )
    return _(
        "Under “{piece}” there must be a line that begins “{expected}:”.", piece=piece, expected=key
    )
