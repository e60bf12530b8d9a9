"""The two ten-minute routes, played as someone who knows no card game would."""

import json
import re
from contextlib import suppress
from copy import copy
from pathlib import Path
from random import Random

import pytest

from cardwidgets.avinas.first_game.script import AvinasScript
from cardwidgets.avinas.table.move_text import write_move
from cardwidgets.ging.first_game.script import GingScript, RoundStage
from cardwidgets.language import LANGUAGES, speaking
from cardwidgets.panel import Event
from cardwidgets.panel.drafts import draft_key, keep_draft
from cardwidgets.progress import journal
from cardwidgets.views.guided import FirstDeal, FirstGame
from rules import IllegalAction, Suit, avinas, ging
from rules.avinas.actions import history
from rules.notation import parse_card
from tests.driver import Driver
from tests.lessons.course import cells, read, source

SAMPLE = Path(__file__).parents[2] / "samples" / "first-games-1.json"
NOTEBOOKS = {FirstDeal: "09-avinas-first-deal", FirstGame: "10-ging-first-game"}
JARGON = {
    (FirstDeal, "en"): r"hand trick deal\b point trump lead|led\b dealer declar suit follow "
    r"(?<!cards.)(?<!card.)face.down valuable penalty",
    (FirstDeal, "ru"): "рук взятк сдач очк козыр заход|зашл|зайти сдатчик разыгры маст ответ "
    "втёмную ценн рамс",
    (FirstGame, "en"): "round chip layout suit hand count elde dealer combination flush ging "
    "gentlemen shoulders sweep",
    (FirstGame, "ru"): "кон фиш пол[еяю] маст рук счёт старш сдатчик комбинаци флеш гинг "
    "джентльмен плечи забира",
}
NEVER_EXPLAINED = r"\b(stake|pips?|match|bid|defender|ставк|парти[яию]|защитник)"
ANSWERS = ("card", "claim", "chip", "next")


def screens(page, rng, slips=False):
    """Play to the end, yielding at each screen whether a click led to it."""
    yield False
    while not page.values("new"):
        if timer := page.page.select_one("[data-after]"):
            page.tick(timer)
            yield False
            continue
        action = next(each for each in ANSWERS if page.values(each))
        values = page.values(action) if slips else right_answers(page.panel.script, action)
        if slips and page.values("down") and rng.random() < 0.5:
            page.click("down")
        page.click(action, rng.choice(values))
        yield True


def right_answers(script, action):
    if action in ("next", "step"):
        return [""]
    if isinstance(script, AvinasScript):
        return script.deal.legal_cards()
    view = script.view
    if action == "card":
        return [
            c for c in view.hand if ging.suit_totals(view.hand)[c.suit] == ging.count(view.hand)
        ]
    if action == "claim":
        return [held.name if (held := ging.combination(view.hand)) else ""]
    return ["take" if ging.settle(view.hands).suit_gains[-view.game.eldest] > 0 else "pay"]


def words(text):
    return [word for word in text.split() if re.search(r"\w", word)]


def words_said(panel, rng):
    """In one game with no mistake, which is not drawn, so that many can be tried."""
    panel.on_restart(Event())
    count, on_show = 0, []
    while True:
        lines = [re.sub("<.*?>", "", line) for line in str(panel.status).split("</span>")]
        count += sum(len(words(line)) for line in lines if line not in on_show)
        if (script := panel.script).is_over:
            return count
        if isinstance(script, GingScript):
            action = {"count": "card", "claim": "claim", "pay": "chip"}.get(script.stage, "next")
        else:
            action = "step" if script.bots_turn else "next" if script.gathering else "card"
        on_show = lines if action == "step" else []
        name = f"on_{action}"
        part = next(each for each in (*panel.parts(), panel) if hasattr(each, name))
        list(getattr(part, name)(Event(str(rng.choice(right_answers(script, action))))) or ())


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("kind", NOTEBOOKS)
def test_words_and_clicks(kind, language):
    """The page's prose, each message each time that it appears, and each word on the table once."""
    prose = " ".join(map(source, cells(read(NOTEBOOKS[kind], language), "markdown")))
    around = len(words(re.sub(r"\]\(.*?\)|<.*?>", " ", prose)))
    labels, clicks, ways = set(), 0, 100 if kind is FirstDeal else 1  # Ging has no choices.
    with speaking(language):
        page = Driver(kind())
        for clicked in screens(page, Random(0)):
            clicks += clicked
            for part in page.page.select(".cs-body, summary"):
                labels.update(re.findall(r"[^\W\d]{2,}", part.get_text(" ")))
        said = max(words_said(page.panel, Random(seed)) for seed in range(ways))
    total = around + len(labels) + said
    print(f"\n{NOTEBOOKS[kind]} {language}: {total} words, {clicks} clicks")
    assert total <= 500 and clicks <= 30


@pytest.mark.parametrize(("kind", "language"), JARGON)
def test_no_word_comes_before_its_explanation(kind, language):
    for seed in range(2 if kind is FirstDeal else 1):
        with speaking(language):
            page = Driver(kind()).click("restart")
        unknown = {
            term: re.compile(rf"\b({term})", re.I) for term in JARGON[kind, language].split()
        }
        opening = source(read(NOTEBOOKS[kind], language)["cells"][0]).partition("\n")[2]
        assert not [term for term in unknown if unknown[term].search(opening)]
        for _clicked in screens(page, Random(seed), slips=True):
            status = page.page.select_one("[role=status]")
            for piece in status.strings:
                used = [term for term in unknown if unknown[term].search(piece)]
                assert piece.parent.name == "b" or not used, status.text
                unknown = {term: unknown[term] for term in unknown if term not in used}
            spoken = [tag.get("aria-label") or tag.get("alt", "") for tag in page.page(True)]
            everything = " ".join([page.text, *spoken])
            assert not [term for term in unknown if unknown[term].search(everything)], status.text
            assert not re.search(NEVER_EXPLAINED, status.text)
        assert unknown == {}


def endings(script):
    """Every way in which the deal can go on, face up."""
    while script.bots_turn or script.gathering:
        script.step() if script.bots_turn else script.gather()
    if script.is_over:
        yield script.deal
    for card in script.deal.legal_cards():
        branch = copy(script)
        branch.live = type(script.live)(script.deal, script.live.seats)
        branch.play(card, False)
        yield from endings(branch)


def test_whatever_is_played_the_first_tricks_are_won_and_the_result_is_open():
    deals = list(endings(AvinasScript()))
    assert all([trick.winner for trick in deal.tricks[:3]] == [0, 0, 0] for deal in deals)
    assert {deal.penalty.side for deal in deals} == {0, 1}


def test_an_illegal_card_is_laid_on_the_table_and_explained_and_a_trick_is_soon_won():
    page = Driver(FirstDeal()).click("card", "A♠")
    assert page.tone == "wrong" and "Your A♠ is not one" in page.status
    assert page.page.select_one(".cs-trick .cs-mark-wrong")["data-key"] == "A♠"
    assert {card["data-key"] for card in page.page.select(".cs-mark-note")} == {"Q♣", "7♥", "Q♠"}
    assert "You take the trick with Q♠!" in page.click("card", "Q♠").wait().status
    assert "A♠" in page.click("next").values("card")


def check_avinas(said, deal):
    """Each sentence against the cards. One that is not known here fails."""
    order, hand, trick = avinas.ranking(deal.trump), deal.hands[0], deal.trick
    trumps = [card for card in hand if order.is_trump(card)]
    last = deal.tricks and deal.tricks[-1]
    best = last and str(last.cards[order.winner(last.cards)])
    seats, sides = ["South", "West", "North", "East"], ["North–South", "East–West"]

    def can_follow(lead):
        assert parse_card(lead) == trick.cards[0] and not trick.face_down
        return order.fellows(trick.cards[0]) & set(hand)

    claims = {
        r"Q♣ is the strongest of all\. Play it!": lambda: order.trumps[0] in deal.legal_cards(),
        r"You hold a trump, so you must lead one\.": lambda: trumps and not trick.cards,
        r"You hold no trump, so you may lead any card\.": lambda: not trumps and not trick.cards,
        r"The lead is face down, so any card may be played\.": lambda: trick.face_down,
        r"You cannot follow (\S+), so play any card\.": lambda lead: not can_follow(lead),
        r"Follow (\S+) with a (\w+)\.": lambda lead, what: all(
            ("trump" if card in trumps else card.suit.name.lower()[:-1]) == what
            for card in can_follow(lead) or [None]
        ),
        r"The lead was (\S+)\.": lambda card: last.face_down and card == str(last.cards[0]),
        r"You take the trick with (\S+)!": lambda card: (last.winner, best) == (0, card),
        r"(\w+) takes it with (the trump )?(\S+)\.": lambda seat, trump, card: (
            (seats[last.winner], best, order.is_trump(parse_card(card)))
            == (seat, card, bool(trump))
        ),
        r"Worth (\d+) points\.": lambda n: int(n) == avinas.card_points(last.cards),
        r"Points: your side (\d+), theirs (\d+)\. (\S+) needed 61\.": lambda a, b, side: (
            ((int(a), int(b)), side) == (deal.points, sides[deal.declarer % 2])
        ),
        r"(\w+) deals\. (\w+) shows 7(.) and declares: \w+ are trumps\.": lambda *told: (
            told == (seats[deal.dealer], seats[deal.declarer], deal.trump)
        ),
    }
    for claim, holds in claims.items():
        if found := re.search(claim, said):
            assert holds(*found.groups()), (said, deal)
            said = said.replace(found[0], "")
    assert not said.strip()


def test_every_remark_on_avinas_is_true():
    for seed in range(120):
        rng = Random(seed)
        script = AvinasScript(number=seed * (seed % 2), met=["trump"] * (seed % 2))
        while True:
            script.learn(*script.needs())
            deal = script.deal
            check_avinas(script.remark(), deal)
            if script.is_over:
                break
            if script.own_turn:
                card = rng.choice(deal.hands[0])
                with suppress(IllegalAction):
                    script.play(card, deal.may_lead_face_down() and rng.random() < 0.5)
                assert (card not in deal.legal_cards()) == (script.deal is deal)
            else:
                script.step() if script.bots_turn else script.gather()


def test_ging_accepts_just_the_right_answers_and_names_the_right_winner():
    for number in range(0, 400, 4):
        script = GingScript(number=number + number // 4, met=["combination"] * bool(number))
        while not script.is_over:
            script.learn(*script.needs())
            view, kept = script.view, script.written()
            totals, player = ging.suit_totals(view.hand), -view.game.eldest % 4
            if script.stage == RoundStage.COUNT:
                for suit in {card.suit for card in view.hand}:
                    slip = GingScript(**kept).pick_suit(suit)
                    assert bool(slip) == (totals[suit] < max(totals.values()))
                    assert not slip or f"= {totals[suit]}." in slip
                script.pick_suit(max(Suit, key=totals.get))
            elif script.stage == RoundStage.CLAIM:
                held = ging.combination(view.hand)
                assert all(script.claim(c) for c in (*ging.Combination, None) if c is not held)
                assert script.claim(held) is None
            elif script.stage == RoundStage.PAY:
                counts = list(map(ging.count, view.hands))
                ahead = [n for n in range(4) if (counts[n], -n) > (counts[player], -player)]
                slip = script.take_or_pay(len(ahead) > 1)
                assert "tied" not in slip or counts.count(counts[player]) > 1
                assert script.take_or_pay(len(ahead) < 2) is None
            else:
                if script.stage == RoundStage.SWEPT:
                    assert any(map(ging.combination, view.hands)) and "sweeps" in script.remark()
                script.go_on()
        chips = script.live.game.chips
        assert ("You win!" in script.remark()) == (chips[0] > max(chips[1:]))
        named = re.findall(r"\b[A-D]\b", script.remark())
        assert named == [name for name, n in zip("ABCD", chips, strict=True) if n == max(chips)]


@pytest.mark.parametrize("kind", NOTEBOOKS)
def test_a_reload_shows_the_same_screen_and_the_end_counts_once(kind):
    page = Driver(kind())
    for _clicked in screens(page, Random(1)):
        again = Driver(kind())
        assert (again.state, again.status) == (page.state, page.status.removeprefix("Right. "))
        assert bool(journal().solved(kind().exercise_id)) == bool(page.values("new"))
    assert "win" in page.page.select_one(".cs-banner").text
    assert page.page.select_one("a.cs-button")["href"].removesuffix(".ipynb") in (
        "01-avinas-cards",
        "11-ging-layout",
    )
    list(screens(page.click("new"), Random(1), slips=True))
    assert page.panel.script.number
    assert [attempt.outcome for attempt in journal().attempts()] == ["clean"]


@pytest.mark.parametrize("side", [0, 1])
def test_the_learner_is_told_who_won(side):
    deal = next(deal for deal in endings(AvinasScript()) if deal.penalty.side == side)
    moves = [write_move(move) for move in history(deal)]
    script = AvinasScript(moves=moves, gathered=8, met=list(AvinasScript().ideas()))
    keep_draft(journal(), draft_key("FirstDeal"), script.written())
    said = Driver(FirstDeal()).status
    assert said.startswith(["You lose the deal.", "You win the deal."][side])
    assert (
        f"{['Guest and Rūta', 'Jonas and Petras'][side]} take {deal.penalty.pips} penalty point"
        in said
    )


def test_new_cards_explain_just_the_rules_that_are_still_new():
    known = [idea for idea in AvinasScript().ideas() if idea != "down"]
    for number in range(1, 20):
        script, told = AvinasScript(number=number, met=known), set()
        while not script.is_over:
            script.learn(*script.needs())
            told.update(script.fresh)
            if script.deal.trick and script.deal.trick.face_down:
                assert told == {"down"}
                return
            if script.own_turn:
                script.play(script.deal.legal_cards()[0], False)
            else:
                script.step() if script.bots_turn else script.gather()
    pytest.fail("nobody led face down")


def test_a_tab_that_is_behind_plays_no_second_card():
    behind, ahead = Driver(FirstDeal()), Driver(FirstDeal())
    ahead.click("card", "Q♣").wait()
    assert "fallen behind" in behind.click("card", "Q♠").status
    assert behind.panel.script.deal == ahead.panel.script.deal


def test_the_sample_of_what_is_kept_still_resumes():
    for key, kept in json.loads(SAMPLE.read_text(encoding="utf-8")).items():
        journal().remember(draft_key(key), json.dumps(kept))
    assert "You take the trick with Q♣!" in Driver(FirstDeal()).wait().status
    assert "Round 2 of 4" in Driver(FirstGame()).click("card", "Q♦").text
