"""The process in which a class's bots play. It shows who is thinking, in case they never answer."""

import os
import random
import sys
from collections.abc import Callable, Iterable, Mapping
from itertools import permutations
from multiprocessing import parent_process
from threading import Thread
from time import perf_counter
from types import ModuleType
from typing import Any, NamedTuple

from cardwidgets.coding.entries import BOT
from cardwidgets.coding.judging import is_stub
from cardwidgets.language import _, speaking
from rules.avinas import BASIC, Deal, Match, Play, View
from rules.avinas.coach import BotError, faults
from rules.avinas.coach.arena import result_for
from rules.avinas.coach.bots import as_player
from rules.cards import Card

NOBODY = -1
LOADING = 0
"""In place of a move's number."""
GRACE, ALLOWANCE = 3.0, 0.005
"""A bot may think for so many seconds in all, and so many more for each of its moves."""


class Game(NamedTuple):
    """One pack between two bots. The figures are those of the first, who has seats 0 and 2."""

    moves: bytes
    """Each is an index into the view's legal actions."""
    points: int
    margin: int
    faults: tuple[int, ...]
    """Of each bot."""


class Out(NamedTuple):
    bot: int
    why: str
    error: str = ""


class Played(NamedTuple):
    pack: int
    games: dict[tuple[int, int], Game]
    first_faults: dict[int, BotError]


def referee(
    sources: Mapping[int, str],
    deals: Mapping[int, Deal],
    language: str,
    home: str,
    thinking: Any,
    pipe: Any,
) -> None:
    """Sends each `Out` and `Played`. `thinking` is shared memory: a bot, and its move's number."""
    os.environ["CARDSCHOOL_HOME"] = home  # A `check` in a pupil's file is not the teacher's work.
    sys.stdout = sys.stderr = open(os.devnull, "w", encoding="utf-8")  # noqa: PTH123, SIM115
    Thread(target=_end_with_parent, daemon=True).start()
    with speaking(language):
        table = _Table(thinking, pipe.send)
        for bot, source in sources.items():
            table.load(bot, source)
        for pack, deal in deals.items():
            pipe.send(table.play_pack(pack, deal))


def _end_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)


class _Table:
    """Leaner than `coach.tournament`, since ten bots on 200 packs make 576,000 moves."""

    def __init__(self, thinking: Any, send: Callable[[Out], None]) -> None:
        self._thinking, self._send, self._moves = thinking, send, LOADING
        self._bots: dict[int, Callable[[View], object]] = {}
        self._credit: dict[int, float] = {}
        self._first_faults: dict[int, BotError] = {}
        self._dice = random.Random()

    def load(self, bot: int, source: str) -> None:
        module = sys.modules[f"bot{bot}"] = ModuleType(f"bot{bot}")
        self._thinking[:] = bot, LOADING
        try:
            exec(compile(source, module.__name__, "exec"), vars(module))
            found = vars(module).get(BOT)
            if found is None or is_stub(found):
                self._send(Out(bot, _("Its function `my_bot` has not been written.")))
            else:
                self._bots[bot], self._credit[bot] = self._function(found), GRACE
        except (Exception, SystemExit) as error:
            said = f"{type(error).__name__}: {error}"[:300]
            self._send(Out(bot, _("It could not be loaded."), said))
        self._thinking[0] = NOBODY

    def _function(self, found: Any) -> Callable[[View], object]:
        player, match = as_player(found), Match(BASIC)
        if not hasattr(found, "decide"):
            return found  # type: ignore[no-any-return]
        return lambda view: player.decide(view, match, self._dice).action

    def play_pack(self, pack: int, deal: Deal) -> Played:
        assert deal.turn is not None
        met = {b"": (deal, deal.view(deal.turn))}  # Many games begin alike.
        games = {}
        for pair in permutations(list(self._bots), 2):
            if all(bot in self._bots for bot in pair):
                random.seed(pack)
                self._dice.seed(pack)
                games[pair] = self._play(pair, met)
                self._drop_the_slow(pair)
        return Played(pack, games, self._first_faults)

    def _drop_the_slow(self, bots: Iterable[int]) -> None:
        for bot in bots:
            if self._credit[bot] < 0:
                del self._bots[bot]
                self._send(Out(bot, _("It thinks too slowly for a tournament.")))

    def _play(self, pair: tuple[int, ...], met: dict[bytes, tuple[Deal, View]]) -> Game:
        moves, (deal, view), failed = b"", met[b""], [0, 0]
        while deal.turn is not None:
            side = deal.turn % 2
            if (move := self._ask(pair[side], view)) is None:
                failed[side] += 1
                move = self._dice.randrange(len(view.legal_cards))
            moves += bytes([move])
            if moves not in met:
                cards = view.legal_cards
                deal = (
                    deal.play(cards[move]) if cards[move:] else deal.act(view.legal_actions[move])
                )
                met[moves] = deal, deal.view(deal.turn or 0)
            deal, view = met[moves]
        points, pips, _rams = result_for(deal, 0)
        return Game(moves, points, pips, tuple(failed))

    def _ask(self, bot: int, view: View) -> int | None:
        if self._credit[bot] < 0:
            return None
        function, began = self._bots[bot], perf_counter()
        self._moves += 1
        self._thinking[1], self._thinking[0] = self._moves, bot
        try:
            answer = function(view)
            if type(answer) is Card and answer in view.legal_cards:
                return view.legal_cards.index(answer)
            if isinstance(answer, Play) and answer in view.legal_actions:
                return view.legal_actions.index(answer)
            if bot not in self._first_faults:
                self._note(bot, faults.returned(function, answer, view))
        except Exception as error:
            if bot not in self._first_faults:
                self._note(
                    bot,
                    error if isinstance(error, BotError) else faults.raised(function, error, view),
                )
        except BaseException:
            os._exit(1)  # While `thinking` still says whose doing it was.
        finally:
            self._thinking[0] = NOBODY
            self._credit[bot] += ALLOWANCE - (perf_counter() - began)
        return None

    def _note(self, bot: int, failure: BotError) -> None:
        """Without what the bot returned, which may not travel to another process."""
        self._first_faults[bot] = BotError(failure.fault, failure.view)
