"""The process in which a class's bots play. It shows who is thinking, in case they never answer."""

import os
import random
import sys
from collections.abc import Generator, Mapping
from itertools import permutations
from multiprocessing import parent_process
from pathlib import Path
from tempfile import mkdtemp
from threading import Thread
from time import perf_counter
from types import ModuleType
from typing import TYPE_CHECKING, Any, NamedTuple

from cardwidgets.coding.entries import BOT, Source, cells_of
from cardwidgets.coding.judging import is_stub
from cardwidgets.language import _, speaking
from rules.avinas import Deal, Match, Play, View
from rules.avinas.coach import BotError, Decision, RandomPlayer
from rules.avinas.coach.arena import result_for
from rules.avinas.coach.bots import as_player
from rules.avinas.game import LiveGame
from rules.cards import ALL_CARDS
from rules.steps import finish

if TYPE_CHECKING:
    from cardwidgets.coding.pupil_shell import PupilShell

NOBODY = -1
PLAYS = [Play(card) for card in ALL_CARDS]
PLAYS += [Play(card, True, signal) for card in ALL_CARDS for signal in (None, False, True)]
_PLACES = {play: place for place, play in enumerate(PLAYS)}
GRACE, ALLOWANCE = 3.0, 0.005
"""A bot may think for so many seconds in all, and so many more for each of its moves."""


class Game(NamedTuple):
    """One pack between two bots. The figures are those of the first, who has seats 0 and 2."""

    moves: bytes
    """Each is an index into `PLAYS`."""
    points: int
    margin: int
    faults: tuple[int, ...]
    """Of each bot."""


class Disqualified(NamedTuple):
    bot: int
    why: str


class Loaded(NamedTuple):
    bot: int
    errors: list[str]
    """Of the cells that failed."""


class Played(NamedTuple):
    pack: int
    games: dict[tuple[int, int], Game]
    first_faults: dict[int, BotError]


def referee(
    sources: Mapping[int, Source],
    deals: Mapping[int, Deal],
    language: str,
    home: str,
    thinking: Any,
    pipe: Any,
) -> None:
    """Sends each `Loaded`, `Disqualified` and `Played`.

    `thinking` is shared memory: a bot, and its move's number or, negated, its cell's.
    """
    # What pupils' code stores is not the teacher's work.
    os.environ.update(CARDSCHOOL_HOME=home, IPYTHONDIR=home, MPLBACKEND="agg")
    sys.stdout = sys.stderr = open(os.devnull, "w", encoding="utf-8")  # noqa: PTH123, SIM115
    Thread(target=_end_with_parent, daemon=True).start()
    from cardwidgets.coding.pupil_shell import make_widgets_idle  # The page needs no IPython.

    make_widgets_idle()
    with speaking(language):
        loaded = (_load(*each, mkdtemp(dir=home), thinking, pipe) for each in sources.items())
        bots = {bot.number: bot for bot in loaded if bot}
        for pack, deal in deals.items():
            games = {}
            for pair in permutations(list(bots), 2):
                if all(each in bots for each in pair):
                    games[pair] = _play(pack, deal, [bots[each] for each in pair])
                    for slow in [each for each in pair if bots[each].credit < 0]:
                        del bots[slow]
                        pipe.send(Disqualified(slow, _("It thinks too slowly for a tournament.")))
            faults = {number: bot.first_fault for number, bot in bots.items() if bot.first_fault}
            pipe.send(Played(pack, games, faults))


def _end_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)


def _load(number: int, source: Source, folder: str, thinking: Any, pipe: Any) -> "_Entrant | None":
    """A cell that fails does not stop the next, just as it did not for the pupil."""
    from cardwidgets.coding.pupil_shell import PupilShell

    os.chdir(folder)
    sys.path.insert(0, folder)
    random.seed(0)  # So that every process makes the same bot.
    shell = PupilShell.fresh(ModuleType(f"bot{number}" if isinstance(source, str) else "__main__"))
    for cell, text in cells_of(source).items():
        thinking[:] = number, -cell
        shell.run_numbered(cell, text)
    for name in {path.stem for path in Path(folder).iterdir()}:
        if str(getattr(sys.modules.get(name), "__file__", "")).startswith(folder):
            del sys.modules[name]  # The next pupil may write a module of the same name.
    thinking[0] = NOBODY
    pipe.send(Loaded(number, list(shell.errors.values())))
    found = shell.user_ns.get(BOT)
    if found is None and shell.errors:
        why = _("It could not be loaded.")
    elif found is None or is_stub(found):
        why = _("Its function `my_bot` has not been written.")
    else:
        try:
            return _Entrant(number, found, shell, thinking)
        except TypeError as error:
            why = f"{_('It could not be loaded.')} `{error}`"
    pipe.send(Disqualified(number, why))
    return None


def _play(pack: int, deal: Deal, pair: "list[_Entrant]") -> Game:
    random.seed(pack)
    for bot in pair:
        bot.faults = 0
    game = LiveGame(deal, [None] * 4, bots_stop=False)
    game.seats[:] = pair * 2  # Their answers have been checked already.
    ended = finish(game.play(random.Random(f"1 {pack}")))
    moves = bytes(_PLACES[move.action] for move in game.moves if isinstance(move.action, Play))
    points, pips, _rams = result_for(ended, 0)
    return Game(moves, points, pips, tuple(bot.faults for bot in pair))


class _Entrant:
    """A pupil's bot on the clock. A random card is played for each of its faults."""

    def __init__(self, number: int, bot: object, shell: "PupilShell", thinking: Any) -> None:
        self.number, self.credit, self.faults = number, GRACE, 0
        self.first_fault: BotError | None = None
        self._player, self._shell, self._thinking, self._moves = as_player(bot), shell, thinking, 0

    def decide(self, view: View, match: Match, rng: random.Random) -> Decision:
        began = perf_counter()
        self._moves += 1
        self._thinking[1], self._thinking[0] = self._moves, self.number
        try:
            if self.credit >= 0:
                answer: Any = self._player.decide(view, match, rng)
                decision: Decision = finish(answer) if isinstance(answer, Generator) else answer
                return decision
        except BotError as failure:
            self.faults += 1
            self.first_fault = self.first_fault or self._placed(failure)
        except BaseException:
            os._exit(1)  # While `thinking` still says whose doing it was.
        finally:
            self._thinking[0] = NOBODY
            self.credit += ALLOWANCE - (perf_counter() - began)
        return RandomPlayer().decide(view, match, rng)

    def stops(self, view: View, match: Match, rng: random.Random) -> None:
        return None

    def _placed(self, failure: BotError) -> BotError:
        """Without what the bot returned, which may not travel to another process."""
        fault = failure.fault
        if failure.__cause__ and (place := self._shell.place_of(failure.__cause__)):
            fault = fault._replace(error=f"{fault.error} ({place})", line=None)
        return BotError(fault, failure.view)
