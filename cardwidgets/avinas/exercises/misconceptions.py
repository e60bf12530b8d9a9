"""Every mistaken rule of Avinas that the tutor can recognise."""

from cardwidgets.avinas.exercises import order_misconceptions as order
from cardwidgets.avinas.exercises import play_misconceptions as play

ALL = (
    order.QueensKeepSuit(),
    order.JacksKeepSuit(),
    order.SevenLow(),
    order.SevenHighest(),
    order.JacksBeatQueens(),
    order.KingBeatsTen(),
    play.MustTrump(),
    play.MustBeat(),
    play.TrumpAnyTime(),
    play.SixtyWins(),
    play.HarshThirtyOne(),
    play.NoDoubling(),
    play.RamsAddUp(),
    play.PlaysTraditional(),
    play.PlaysBasic(),
)
