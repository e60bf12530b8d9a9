"""What is wrong with a record, in words."""

from collections.abc import Iterator
from contextlib import contextmanager

from cardwidgets.errors import UserError
from cardwidgets.language import Message, _
from cardwidgets.wording.errors import complaint
from cardwidgets.wording.rulebook import rule_title
from rules.records import Problem, RecordError

_FAULTS = {
    Problem.TOO_LARGE: Message("This is over 1 MB, which is too large to be a record."),
    Problem.NO_HEADING: Message("A record begins with one of these lines: {lines}."),
    Problem.OTHER_GAME: Message(
        "This is a record of the other game. Open it at that game's table."
    ),
    Problem.UNKNOWN_VERSION: Message("This cardschool reads only records of version {expected}."),
    Problem.UNKNOWN_LINE: Message(
        "“{piece}” has no place here. Lines here begin with: {expected}."
    ),
    Problem.REPEATED_LINE: Message("“{piece}” repeats an earlier line. Keep one of the two."),
    Problem.MISSING_CALL: Message("“{piece}” stops too soon: {expected} has still to speak."),
    Problem.BAD_VALUE: Message("“{piece}” is not one of: {expected}."),
    Problem.NOT_A_NUMBER: Message("“{piece}” should be a whole number of up to nine digits."),
    Problem.OUT_OF_TURN: Message("Here the player to act is {expected}."),
    Problem.WRONG_DEALER: Message("The deal passes to the left, so the dealer is {expected}."),
    Problem.WRONG_TRICK: Message("This line should be “{expected}”."),
    Problem.TRICK_SIZE: Message(
        "A trick has four cards. Only the record's last trick may have fewer."
    ),
    Problem.UNFINISHED_DEAL: Message("The deal before this one is not finished."),
    Problem.MISSING_LINE: Message(
        "Under “{piece}” there must be a line that begins “{expected}:”."
    ),
}
_MISSING = {
    "deal": Message("A deal starts here, so a line “deal” must come first."),
    "bids": Message(
        "No seven shows in this deal, so a “bids:” line must come first, with a number "
        "or “pass” for each player."
    ),
    "trumps": Message("A “trumps:” line must come first, with the suit that the declarer picked."),
    "knocks": Message(
        "This is a sevens game, so a “knocks:” line must come first. If nobody knocked, "
        "write “knocks: no, no”."
    ),
}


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
    if error.problem in (Problem.UNREADABLE, Problem.ILLEGAL):
        return complaint(error.cause or error)
    message, expected = _FAULTS[error.problem], ", ".join(error.expected)
    if error.problem is Problem.MISSING_LINE:
        message = _MISSING.get(expected, message)
    return message(piece=error.piece, expected=expected, lines=" / ".join(error.expected))
