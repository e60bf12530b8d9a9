"""Every kind of question, by the name that starts its one-line form."""

from cardwidgets.avinas.exercises import calls, card_order, dealing, match, play, score
from cardwidgets.exercises.kinds import sums
from cardwidgets.exercises.task import Task
from cardwidgets.ging.exercises import one_hand, setup, showdown

# Class codes draw from this list by position, so add a new kind at the end.
_ALL: tuple[type[Task], ...] = (
    dealing.Partner,
    sums.Points,
    card_order.Trumps,
    card_order.Highest,
    card_order.Order,
    dealing.Dealing,
    dealing.NextDealer,
    dealing.Seven,
    dealing.Shown,
    play.PlayCard,
    play.Legal,
    play.PlayDown,
    card_order.Winner,
    score.Score,
    score.Stopped,
    score.Rams,
    match.Loser,
    match.Cancel,
    calls.KnockTurn,
    calls.HighestBid,
    calls.TrumpChoice,
    setup.Strangers,
    setup.Stake,
    setup.Draw,
    setup.Eldest,
    sums.Total,
    one_hand.Count,
    one_hand.FindCombination,
    showdown.PaySuit,
    showdown.Sweeper,
    showdown.Payout,
    setup.End,
)
KINDS = {kind.kind: kind for kind in _ALL}
