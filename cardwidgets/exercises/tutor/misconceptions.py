"""Every misconception that the tutor can recognise, by its stable id."""

from cardwidgets.exercises.tutor import avinas_order, avinas_play, ging
from cardwidgets.exercises.tutor.misconception import Misconception

_ALL: tuple[Misconception, ...] = (
    avinas_order.QueensKeepSuit(),
    avinas_order.JacksKeepSuit(),
    avinas_order.SevenLow(),
    avinas_order.SevenHighest(),
    avinas_order.JacksBeatQueens(),
    avinas_order.KingBeatsTen(),
    avinas_play.MustTrump(),
    avinas_play.MustBeat(),
    avinas_play.TrumpAnyTime(),
    avinas_play.SixtyWins(),
    avinas_play.HarshThirtyOne(),
    avinas_play.NoDoubling(),
    avinas_play.RamsAddUp(),
    avinas_play.PlaysTraditional(),
    avinas_play.PlaysBasic(),
    ging.ByColour(),
    ging.CourtsCountUp(),
    ging.HigherCardsWinTies(),
    ging.YoungerWinsTies(),
    ging.ThirtySevenOrMore(),
    ging.PartOfASuit(),
    ging.FlushByColour(),
    ging.PlaysTraditional(),
    ging.PlaysBasic(),
)
MISCONCEPTIONS = {each.id: each for each in _ALL}
