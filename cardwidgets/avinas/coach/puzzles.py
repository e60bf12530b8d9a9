"""The numbered puzzles, one at a time."""

from collections.abc import Mapping
from zlib import crc32

from htpy import Node, div, p, strong

from cardwidgets.avinas.coach.puzzle_board import PREFIX, PuzzleBoard, exercise_id
from cardwidgets.avinas.coach.wording import puzzles as words
from cardwidgets.course.catalogue import PUZZLE_PAGE
from cardwidgets.drawing import bar, button, forms, select, text_field
from cardwidgets.exercises.form_fields import whole_number
from cardwidgets.language import _, pgettext, solo_names
from cardwidgets.panel import Draft, Event, Panel, Work, timer
from cardwidgets.play.deal_links import Numbered, Sharing, draw_offer, read_link
from rules.avinas import BASIC, Ruleset, coach
from rules.avinas.coach import Difficulty, Theme
from rules.avinas.ruleset import RULESETS


class Puzzles(Panel):
    """Opens at puzzle `number` and keeps to its theme; with none, at the first one unsolved."""

    def __init__(self, number: int | None = None, ruleset: Ruleset | None = None) -> None:
        if ruleset is None:  # A lesson's numbered puzzle is the same for everyone.
            ruleset = RULESETS[self.owner.rules] if number is None else BASIC
        Ruleset.check(ruleset)
        self.name_players(solo_names(self.owner.name, 0))
        self._first, self._ruleset = number, ruleset
        self.key = f"puzzles.{number}.{crc32(repr(ruleset).encode())}"
        self.counts_as = "" if number is None else exercise_id(number, ruleset)
        self._rulesets = {**RULESETS, ruleset.name: ruleset}
        self._theme = None if number is None else coach.puzzle_kind(number)[0]
        self._sharing = Sharing(self.host, PUZZLE_PAGE)
        self._link = read_link(self, RULESETS) if number is None else None
        if self._link:
            # Under a key of its own, it leaves alone the puzzle that the learner was solving.
            self.key = f"puzzles.link.{self._link.number}.{self._link.rules}"
            self._first, self._ruleset = self._link.number, RULESETS[self._link.rules]
        self._difficulty: Difficulty | None = None
        self.board: PuzzleBoard | None = None
        self._left = self.recall_draft()
        if self._left:
            self._read_kind(self._left)

    def parts(self) -> list[object]:
        return [self.board, self._sharing]

    def state(self) -> object:
        return self.board.state() if self.board else ""

    def draft(self) -> Draft:
        if not self.board:
            return self._left
        return {**self._kind(), "number": self.board.puzzle.number, **self.board.draft()}

    def describe(self) -> str:
        if self._first is None:
            return _("Puzzles: with every hand open, find the one play that makes or stops 61.")
        return _(
            "Puzzle {number}: with every hand open, find the one play that makes or stops 61.",
            number=self._first,
        )

    def on_begin(self, event: Event) -> Work[None]:
        """Sent by a timer, so that the search for the puzzle holds up no other cell."""
        if not self.board:
            number = self._left.get("number") or self._first or self._unsolved(after=0)
            yield from self._open(number, self._left)

    def on_afresh(self, event: Event) -> Work[None]:
        if self._first:
            yield from self._open(self._first, {})

    def on_linked(self, event: Event) -> Work[None]:
        if self._link:
            self._ruleset = RULESETS[self._link.rules]
            yield from self._open(self._link.number, {})

    def on_next(self, event: Event) -> Work[None]:
        if self.board:
            yield from self._open(self._unsolved(self.board.puzzle.number), {})

    def on_kind(self, event: Event) -> Work[None]:
        self._read_kind(event.fields)
        yield from self._open(self._unsolved(after=0), {})
        self.arriving = False  # The focus stays on the list, which arrow keys are stepping through.

    def on_number(self, event: Event) -> Work[None]:
        number = whole_number(event.fields["number"], _("Puzzle number"), least=1)
        yield from self._open(number, {})

    def _kind(self) -> dict[str, str]:
        theme, level = (each.name if each else "" for each in (self._theme, self._difficulty))
        return {"theme": theme, "difficulty": level, "rules": self._ruleset.name}

    def _read_kind(self, fields: Mapping[str, str]) -> None:
        self._theme = Theme.__members__.get(fields["theme"])
        self._difficulty = Difficulty.__members__.get(fields["difficulty"])
        self._ruleset = self._rulesets[fields["rules"]]

    def _unsolved(self, after: int) -> int:
        solved = self.progress.solved_exercises()
        while True:
            after = coach.next_puzzle_number(after, self._theme, self._difficulty)
            if exercise_id(after, self._ruleset) not in solved:
                return after

    def _open(self, number: int, left: Draft) -> Work[None]:
        yield from self.holder.warn_of(_("Setting out the cards."))
        puzzle = yield from self.host.compute(coach.puzzle, number, self._ruleset)
        if self.board:
            self.say("")
            self.arriving = True
        self.board = PuzzleBoard(self, puzzle, left)

    def draw(self) -> Node:
        if not self.board:
            return [p[self.describe()], timer("begin", 0)]
        puzzle = self.board.puzzle
        # The theme is half of the answer, so it is named only if it was asked for.
        named = self.board.solved or puzzle.theme is self._theme
        about = [
            _("Puzzle {number}", number=puzzle.number),
            words.difficulty_name(puzzle.difficulty),
            words.theme_name(puzzle.theme) if named else "",
        ]
        return [
            self.draw_arrival(),
            self._offer(),
            div(".cs-quiet")[" · ".join(filter(None, about))],
            p(".cs-prompt")[strong[words.tell_task(puzzle)]],
            div(".cs-puzzle")[self.board.draw()],
        ]

    def draw_footer(self) -> Node:
        if not self.board:
            return None
        number, solutions = self.board.puzzle.number, self.board.solutions
        clean = [unaided for name, unaided in solutions.items() if name.startswith(PREFIX)]
        tally = _(
            "Puzzles solved unaided: {clean}. With a hint, a second try or the answer shown: "
            "{assisted}.",
            clean=sum(clean),
            assisted=len(clean) - sum(clean),
        )
        return [
            self.board.draw_footer(),
            p(".cs-quiet")[tally],
            forms.fold(_("Choose a puzzle"), "choose", self._chooser(number)),
            self._sharing.draw(self._shown(), _("Puzzle {number}", number=number)),
        ]

    def _shown(self) -> Numbered | None:
        name = self._ruleset.name
        if self.board and RULESETS.get(name) == self._ruleset:
            return Numbered(self.board.puzzle.number, name)
        return None

    def _offer(self) -> Node:
        if not self._link or self._link == self._shown():
            return None
        text = _("The link that you opened is for puzzle {number}.", number=self._link.number)
        return draw_offer(text, _("Go to this puzzle"))

    def _chooser(self, number: int) -> Node:
        anything = {"": pgettext("a theme or a difficulty", "Any")}
        themes = anything | {each.name: words.theme_name(each) for each in Theme}
        levels = anything | {each.name: words.difficulty_name(each) for each in Difficulty}
        kind = self._kind()
        return [
            bar(
                select(_("Theme"), "theme", themes, kind["theme"], "kind"),
                select(_("Difficulty"), "difficulty", levels, kind["difficulty"], "kind"),
                forms.named_rules_field(self._ruleset.name, "kind"),
            ),
            bar(
                text_field(_("Puzzle number"), "number", number, numeric=True, action="number"),
                button(_("Go to this puzzle"), "number"),
            ),
        ]
