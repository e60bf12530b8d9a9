"""The guided deal as a series of steps. The learner sits South; the answers drive the deal."""

from collections.abc import Generator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import takewhile
from random import Random

from cardwidgets.avinas.exercises.beliefs import ENGINE, Beliefs
from cardwidgets.avinas.exercises.card_order import Winner
from cardwidgets.avinas.exercises.dealing import Seven
from cardwidgets.avinas.exercises.play import PlayCard, PlayDown
from cardwidgets.avinas.exercises.score import Points, Score
from cardwidgets.avinas.table.levels import explain
from cardwidgets.avinas.wording.events import tell_signal
from cardwidgets.exercises import Answer, Task, format_answer, parse_answer
from cardwidgets.language import Message, _, seat_name, side_name
from cardwidgets.wording import sentences
from cardwidgets.wording.errors import EXPECTED
from rules import avinas, parse_cards
from rules.avinas.coach import RuleOfThumb
from rules.avinas.game import LiveGame, Move
from rules.avinas.play import won_by
from rules.cards import Cards, side_of
from rules.steps import finish

EXERCISE = "avinas-guided-deal"
SOUTH, DEALER = 0, 1
PACK = parse_cards(
    "K♣ J♠ 10♥ Q♠ 8♣ 9♥ K♥ 10♠ J♦ K♠ 8♥ 10♦ Q♥ 7♥ 9♣ Q♣ "
    "7♣ Q♦ 8♠ 7♠ 8♦ J♥ 9♦ 9♠ A♠ A♣ A♦ 7♦ K♦ J♣ A♥ 10♣"
)
"""Two sevens show, South declares, and the deal can be won or lost."""

FORMAT = "guided deal 1"
"""The first line of what is kept. Each answer so far follows on a line of its own."""

_SIGNALS = {"valuable": True, "cheap": False}


@dataclass(frozen=True)
class Step:
    name: str
    """Stable, for the progress log."""
    task: Task
    deal: avinas.Deal
    before: tuple[str, ...] = ()
    """The commentary that leads up to the question."""
    after: tuple[str, ...] = ()
    """More of it, which would give the answer away."""
    counts: bool = True
    """False where no answer could be wrong, so that it shows nothing about the learner."""
    advised: Answer | None = None
    """Of several legal plays, the one that the computer would make."""

    @property
    def exercise(self) -> str:
        """The last step has the deal's own id, so that the lesson is done when it is scored."""
        return EXERCISE if self.name == "score" else f"{EXERCISE}-{self.name}"


class FreeLead(PlayDown):
    """A lead with no trump in hand: any card, either way up, with either signal."""

    prompt = Message("You lead, and hold no trump. Choose face up or face down, then any card.")

    def answers(self, beliefs: Beliefs = ENGINE) -> tuple[Answer, ...]:
        legal = beliefs.legal_cards(self.turn(beliefs))
        return tuple(Answer(way, (card,)) for way in self.form().options for card in legal)

    def explain(self, answer: Answer) -> str:
        if answer.option == "up":
            return _("{card} is face up, so the others must follow suit.", card=answer.cards[0])
        return _("{card} is face down, so the others may play anything.", card=answer.cards[0])


def steps(answers: Sequence[Answer]) -> list[Step]:
    """The steps that these answers pass through, and the next. A wrong answer ends them."""
    script = _script()
    reached = [next(script)]
    with suppress(StopIteration):
        for answer in takewhile(lambda each: reached[-1].task.is_right(each), answers):
            reached.append(script.send(answer))
    return reached


def _script() -> Generator[Step, Answer, None]:
    game = LiveGame(avinas.Deal.from_pack(PACK, DEALER), [None, *[RuleOfThumb()] * 3])
    shown = tuple(held.card for held in game.deal.counting_cards)
    opening = _(
        "You are {you}, and {partner} is your partner. Everyone shows their last card.",
        you=seat_name(SOUTH),
        partner=seat_name(2),
    )
    yield Step("seven", Seven(dealer=DEALER, cards=shown), game.deal, (opening,))
    while game.deal.phase is avinas.Phase.PLAYING:
        yield from _trick(game)
    yield from _reckoning(game.deal)


def _trick(game: LiveGame) -> Generator[Step, Answer, None]:
    number, trump = len(game.deal.tricks) + 1, game.deal.trump
    assert trump
    remarks: list[str] = []
    while len(game.deal.tricks) < number:
        if move := finish(game.step(Random(0))):
            remarks.append(_remark(move))
            continue
        answer = yield _your_turn(game.deal, number, tuple(remarks))
        signal = _SIGNALS.get(answer.option)
        game.act(SOUTH, avinas.Play(answer.cards[0], signal is not None, signal))
        remarks = []
    trick = game.deal.tricks[-1]
    question = Winner(
        trump=trump, leader=trick.leader, trick=trick.cards, face_down=trick.face_down
    )
    yield Step(f"winner-{number}", question, game.deal, after=tuple(remarks))
    if number == 1:
        advice = _("Good players count each trick as it is taken. Try it with this one.")
        yield Step("first-points", Points(cards=trick.cards), game.deal, (advice,))


def _your_turn(deal: avinas.Deal, number: int, remarks: tuple[str, ...]) -> Step:
    assert deal.trump and deal.trick
    hand = avinas.ranking(deal.trump).sort(deal.hands[SOUTH])
    kind = FreeLead if deal.may_lead_face_down() else PlayCard
    task = kind(trump=deal.trump, trick=deal.trick.cards, face_down=deal.trick.face_down, hand=hand)
    legal = deal.legal_cards()
    decision = RuleOfThumb().decide(deal.view(SOUTH), avinas.Match(), Random(0))
    play, reason = decision.action, explain(decision.reason)
    assert isinstance(play, avinas.Play)
    advice = _(
        "In your seat the computer would play {card}: “{reason}”", card=play.card, reason=reason
    )
    after = (advice,) if legal[1:] else ()
    way = ("valuable" if play.signal else "cheap") if play.face_down else task.form().preset
    advised = Answer(way, (play.card,))
    return Step(f"play-{number}", task, deal, remarks, after, len(legal) < len(hand), advised)


def _reckoning(deal: avinas.Deal) -> Generator[Step, Answer, None]:
    assert deal.declarer is not None
    piles: list[Cards] = [sum(won_by(side, deal.tricks), ()) for side in (0, 1)]
    side = piles.index(min(filter(None, piles), key=len))
    counting = _(
        "The play is over. It is enough to count one side's tricks, since the other side has the "
        "rest of the 120. These are the cards taken by {side}.",
        side=side_name(side),
    )
    yield Step("points", Points(cards=piles[side]), deal, (counting,))
    declarers = side_of(deal.declarer)
    closing = _("That was a whole deal of Avinas. In a match, the next dealer would now deal.")
    score = Score(declarers=declarers, points=deal.points[declarers])
    yield Step("score", score, deal, after=(closing,))


def _remark(move: Move) -> str:
    seat, play = seat_name(move.seat), move.action
    assert isinstance(play, avinas.Play) and move.reason
    if not play.face_down:
        reason = explain(move.reason)
        return _("{seat} plays {card}: “{reason}”", seat=seat, card=play.card, reason=reason)
    return sentences(
        _("{seat} has no trump, and leads face down.", seat=seat),
        None if play.signal is None else tell_signal(play.signal),
    )


def write_answers(answers: Sequence[Answer]) -> str:
    return "\n".join([FORMAT, *map(format_answer, answers)])


def read_answers(text: str) -> list[Answer]:
    """The kept answers, as far as they can be read."""
    head, *lines = text.split("\n")
    answers = []
    with suppress(*EXPECTED):
        for line in lines if head == FORMAT else ():
            answers.append(parse_answer(line))
    return answers
