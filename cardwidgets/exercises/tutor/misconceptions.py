"""Every misconception that the tutor can recognise, by its stable id."""

from cardwidgets.avinas.exercises import order_misconceptions, play_misconceptions
from cardwidgets.exercises.tutor.misconception import Misconception
from cardwidgets.ging.exercises import misconceptions

_ALL: tuple[Misconception, ...] = (
    order_misconceptions.QueensKeepSuit(),
    order_misconceptions.JacksKeepSuit(),
    order_misconceptions.SevenLow(),
    order_misconceptions.SevenHighest(),
    order_misconceptions.JacksBeatQueens(),
    order_misconceptions.KingBeatsTen(),
    play_misconceptions.MustTrump(),
    play_misconceptions.MustBeat(),
    play_misconceptions.TrumpAnyTime(),
    play_misconceptions.SixtyWins(),
    play_misconceptions.HarshThirtyOne(),
    play_misconceptions.NoDoubling(),
    play_misconceptions.RamsAddUp(),
    play_misconceptions.PlaysTraditional(),
    play_misconceptions.PlaysBasic(),
    misconceptions.ByColour(),
    misconceptions.CourtsCountUp(),
    misconceptions.HigherCardsWinTies(),
    misconceptions.YoungerWinsTies(),
    misconceptions.ThirtySevenOrMore(),
    misconceptions.PartOfASuit(),
    misconceptions.FlushByColour(),
    misconceptions.PlaysTraditional(),
    misconceptions.PlaysBasic(),
)
MISCONCEPTIONS = {each.id: each for each in _ALL}
