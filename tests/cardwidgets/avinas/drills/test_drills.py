"""Drills, returning mistakes, the counting rush and the day's deals."""

import time
from datetime import date, datetime
from itertools import islice
from pathlib import Path
from random import Random
from urllib.parse import urlsplit

import pytest

from cardwidgets.avinas.drills import counting, daily, search, today
from cardwidgets.avinas.drills.disguise import DISGUISES, disguised, in_suits
from cardwidgets.avinas.rating.grades import Played, grades, keep_grade
from cardwidgets.avinas.rating.habits import HABITS, habit_of
from cardwidgets.language import card_label
from cardwidgets.panel.host import Host
from cardwidgets.progress import Attempt, journal
from cardwidgets.progress.days import DAY
from cardwidgets.views.coach import Rating
from cardwidgets.views.drills import CountingRush, Drills, Today
from cardwidgets.views.progress import Welcome
from cardwidgets.wording.rulebook import GRADED
from rules.avinas import (
    BASIC,
    TRADITIONAL,
    Bid,
    ChooseTrump,
    Knock,
    Match,
    Play,
    Stop,
    coach,
    ranking,
    record,
)
from rules.avinas.actions import positions
from rules.avinas.coach.arena import margin_for, play_deal, random_deals
from tests.driver import Driver
from tests.rooms import COURSE

NOON = datetime(2027, 1, 4, 12).timestamp()


@pytest.fixture
def clock(monkeypatch):
    """Call it to move every clock that the course reads."""
    ahead, real, record_ = [NOON - time.time()], time.time, type(journal()).record

    def now():
        return real() + ahead[0]

    def dated(self, attempt, **whose):
        object.__setattr__(attempt, "time", now())
        return record_(self, attempt, **whose)

    monkeypatch.setattr(time, "time", now)
    monkeypatch.setattr(type(journal()), "record", dated)
    monkeypatch.setattr("cardwidgets.progress.days.now", now)
    for module in ("avinas.drills.today", "play.rush"):
        monkeypatch.setattr(f"cardwidgets.{module}.time", now)
    return lambda seconds: ahead.__setitem__(0, ahead[0] + seconds)


def visit(kind, address="", language="en"):
    host = Host(journal(), language, COURSE / language)
    host.address = address
    with host.serving():
        return Driver(kind())


def choose(page, action):
    match action:
        case Play(card, face_down):
            page.click("card", card)
            if page.values("lead"):
                page.click("lead", "silent" if face_down else "up")
        case Bid(length):
            page.click("bid", length or "")
        case ChooseTrump(suit):
            page.click("trump", suit.value)
        case Knock(knocks):
            page.click("knock", next(it for it in page.values("knock") if bool(it) == knocks))
        case Stop():
            page.click("stop")


def choice_of(bot, view):
    action = bot.decide(view, Match(view.ruleset), Random(0)).action
    return Play(action.card, action.face_down) if isinstance(action, Play) else action


def play_the_deals(page, bot, deals=daily.DEALS):
    """Returns how many decisions they took."""
    decisions = 0
    for _deal in range(deals):
        while not page.wait().values("deal"):
            view, decisions = page.panel.board.view, decisions + 1
            if view.may_stop and bot.stops(view, Match(view.ruleset), Random(0)):
                page.click("stop")
            elif page.values("step"):
                page.click("step")
            else:
                choose(page, choice_of(bot, view))
        page.click("deal").wait()
    return decisions


@pytest.mark.parametrize("ruleset", [BASIC, TRADITIONAL])
def test_a_disguised_position_is_the_same_game(ruleset):
    rng = Random(3)
    for number, dealt in enumerate(random_deals(ruleset, 36, rng)):
        ended = play_deal(dealt, [coach.RandomPlayer(), coach.ClubPlayer()] * 2, rng)
        suits, south = DISGUISES[number % 9], number % 4
        for real, other in zip(
            positions(ended), positions(disguised(ended, suits, south)), strict=True
        ):
            assert {in_suits(suits, it) for it in real.legal_actions()} == {*other.legal_actions()}
            assert other.points == real.points[:: -1 if south % 2 else 1]
            seen, shown = real.view(south), other.view(0)
            assert [in_suits(suits, it.card) for it in seen.shown] == [x.card for x in shown.shown]
            assert tuple(in_suits(suits, card) for card in seen.hand) == shown.hand
            if real.trick and len(real.tricks) == 3:
                assert other.trump is not real.trump
                trumps = tuple(in_suits(suits, card) for card in ranking(real.trump).trumps)
                assert trumps == ranking(other.trump).trumps
                assert coach.value(other) == coach.value(real)
        assert margin_for(real, south % 2) == margin_for(other, 0)


@pytest.mark.parametrize("theme", HABITS)
def test_a_drill_has_one_best_choice_and_is_on_its_theme(theme):
    page = visit(Drills, f"http://localhost/en/69.html#theme={theme}").wait()
    deal = page.panel.board.deal
    view = deal.view(0)
    judged = [coach.finish(coach.judge_steps(deal, 0, it)) for it in search.sensible_choices(view)]
    best = choice_of(coach.ClubPlayer(), view)
    assert all(each.is_fault for each in judged if each.chosen in search.rivals(view, best))
    assert theme in [habit_of(each) for each in judged if each.is_fault]
    choose(page, best)
    assert page.tone == "right" and "The idea" in page.status


def test_drills_outlast_a_reload_count_the_first_choice_and_follow_the_learner():
    page, levels = visit(Drills, language="ru").wait(), []
    assert visit(Drills).panel.board.deal == page.panel.board.deal
    for right in (True, True, True, False, False, True):
        view = page.wait().panel.board.view
        best = choice_of(coach.ClubPlayer(), view)
        levels.append(page.panel.level)
        choose(page, best if right else search.rivals(view, best)[0])
        choose(page.click("retry"), best)
        assert page.click("next").panel.board, "the next is ready at once"
    assert levels == [0, 0, 0, 1, 1, 0]
    assert [each.correct for each in journal().attempts()].count(False) == 2


def plant_fault(theme, seat=1):
    deal = coach.finish(search.find_drill(BASIC, theme, 0, rng := Random()))
    view = deal.view(0)
    best = choice_of(coach.ClubPlayer(), view)
    wrong = next(
        it for it in search.rivals(view, best) if search.habit_between(view, it, best) == theme
    )
    deal = disguised(deal, search.UNCHANGED, -seat)
    ended = play_deal(deal.act(wrong), [coach.ClubPlayer()] * 4, rng)
    played = Played(record.dumps(record.Record(BASIC, (ended,))), seat, ((3, 5), (0, 0)))
    keep_grade(journal(), played, [coach.finish(coach.judge_steps(deal, seat, wrong))])
    return deal


def test_drills_open_on_the_costliest_habit():
    for _fault in range(2):
        plant_fault("keeping-trumps")
    assert visit(Drills).panel.theme == "keeping-trumps"
    visit(Drills).fill("theme", "feeding")
    assert visit(Drills).panel.theme == "feeding"


def test_a_mistake_comes_back_in_other_suits_when_a_rule_would(clock):
    real, days, rule = plant_fault("keeping-trumps"), [], "avinas.penalty"

    def answer_rule(right):
        journal().record(Attempt(exercise="practice", rule=rule, task="", answer="", correct=right))

    answer_rule(False)
    for day in range(20):
        assert bool(today.due_mistakes(journal())) == (rule in journal().due_rules())
        if rule in journal().due_rules():
            days.append(day)
            answer_rule(right := len(days) != 2)
            page = visit(Today).wait()
            view = page.panel.board.view
            assert view.trump is not real.trump and page.panel.board.match.pips == (5, 3)
            best = choice_of(coach.ClubPlayer(), view)
            choose(page, best if right else search.rivals(view, best)[-1])
            assert page.tone == ("right" if right else "wrong")
            assert "Deal 1 of 5" in page.click("next").text
        clock(DAY)
    assert days[0] == 1 and 3 <= len(days) < 9


def test_the_counting_questions_are_true_of_the_cards():
    kinds = set()
    for deal, asked in islice(counting.rush(1), 300):
        if not asked:
            continue
        trumps = ranking(deal.trump).trumps
        assert len(set(asked.options)) == 4 and asked.right in asked.options
        kinds.add(asked.text[:5])
        if asked.text.startswith("Which"):
            out = {card_label(card) for hand in deal.hands[1:] for card in hand if card in trumps}
            assert out & set(asked.options) == {asked.right}
        elif asked.text.startswith("Who"):
            for seat, name in ((1, "West"), (2, "North"), (3, "East")):
                assert (name in asked.right) == set(trumps).isdisjoint(deal.hands[seat])
        else:
            assert int(asked.right) == deal.points["West" in asked.text]
    assert len(kinds) == 4


def test_a_rush_ends_by_misses_or_by_time_and_keeps_the_best(clock):
    page = visit(CountingRush).click("start")
    for _trick in range(6):
        page.click("option", page.panel.question.right if page.panel.question else "")
    page = visit(CountingRush)
    assert "Score: 4" in page.text
    while page.values("option"):
        right = page.panel.question and page.panel.question.right
        page.click("option", next(each for each in page.values("option") if each != right))
    assert "Answer:" in page.status and "You scored 4: a new personal best!" in page.status
    page.click("start")
    clock(counting.SECONDS)
    assert page.click("option").status == "Time is up. You scored 0. Your best is 4."


@pytest.mark.parametrize("rules", ["basic", "traditional"])
def test_a_shared_link_gives_a_friend_the_same_deals_on_a_later_day(rules, clock):
    journal().remember("rules", rules)
    page = visit(Today, "http://localhost/en/54-today.html")
    hand = page.panel.board.view.hand
    play_the_deals(page, coach.ClubPlayer(), 2)
    assert not page.values("hint") and not page.values("undo")
    under_way = page.wait().panel.match.deal
    page = visit(Today, "http://localhost/en/54-today.html")
    assert page.panel.match.deal == under_way and "Deal 3 of 5" in page.text
    play_the_deals(page, coach.ClubPlayer(), 3)
    club = 1 + daily.RIVALS.index("club")
    assert [row[0] for row in page.panel.margins] == [row[club] for row in page.panel.margins]
    line = page.page.find(attrs={"name": "share"})["value"]
    assert "%" in line and not visit(Today).values("card")

    clock(3 * DAY)
    host = Host(journal(), learner=journal().add_learner("Ona").id)
    host.address = line.split()[-1]
    assert urlsplit(host.address).path == "/en/54-today.html"
    with host.serving():
        assert Driver(Today()).panel.board.view.hand == hand


def test_a_line_from_jupyter_has_no_address_and_opens_the_same_deals_when_pasted(clock):
    page = visit(Today, language="ru")
    hand = page.panel.board.view.hand
    journal().remember(page.panel.key, daily.RESULTS.write(margins=[[1, 0, 0, 1, 2, 2]] * 5))
    line = visit(Today, language="ru").page.find(attrs={"name": "share"})["value"]
    assert line.endswith(" #day=2027-01-04&rules=basic") and "http" not in line

    clock(2 * DAY)
    with Host(journal(), learner=journal().add_learner("Ona").id).serving():
        page = Driver(Today())
        own = page.panel.board.view.hand
        assert "cut short" in page.fill("line", line[:-14]).click("friends").status
        assert page.fill("line", f"Look: {line}!").click("friends").panel.board.view.hand == hand
        assert Driver(Today()).panel.board.view.hand == hand != own
        assert page.click("part").panel.board.view.hand == own


def test_a_habit_that_the_learners_rules_hardly_have_is_drilled_under_the_others():
    journal().remember("rules", "traditional")
    page = visit(Drills, "http://localhost/en/69.html#theme=face-down").wait()
    assert page.panel.board.deal.ruleset == BASIC and "other rules than yours" in page.text
    assert "other rules" not in page.fill("theme", "feeding").text


def test_the_start_page_leads_a_player_to_today_and_a_newcomer_to_a_first_game():
    assert visit(Welcome).page.a["href"] == "09-avinas-first-deal.ipynb"
    for exercise, offered in (("first-card", False), ("practice", True)):
        miss = Attempt(exercise=exercise, rule="avinas.pack", task="", answer="", correct=False)
        journal().record(miss)
        assert ("Today" in visit(Welcome).text) == offered
    for deal in "abc":
        journal().record(Attempt(exercise=deal, rule=GRADED, task="", answer="", correct=True))
    page = visit(Welcome).page
    assert page.select(".cs-primary") == [page.a] and page.a["href"] == "54-today.ipynb"


def test_a_daily_deal_has_no_matchs_sheet_and_its_signs_are_explained():
    page = visit(Today)
    assert not page.page.select(".cs-sheet")
    journal().remember(page.panel.key, daily.RESULTS.write(margins=[[1, 0, 0, 1, 2, 2]] * 5))
    assert "▲ marks a deal" in visit(Today).text


def test_drill_it_turns_drills_that_are_open_already_to_that_habit():
    for _fault in range(2):
        plant_fault("feeding")
    drills = visit(Drills).fill("theme", "keeping-trumps")
    assert visit(Rating).wait().click("drill", "feeding").sent_to == "69-avinas-drills.ipynb"
    assert drills.come_back().panel.theme == "feeding"
    assert drills.fill("theme", "").come_back().panel.theme == ""


def test_a_link_with_nonsense_opens_todays_deals():
    hand = visit(Today).panel.board.view.hand
    assert visit(Today, "http://localhost/#day=soon&rules=x").panel.board.view.hand == hand


def test_a_date_keeps_its_deals_and_stored_results_are_read():
    day = date(2027, 1, 2)
    assert daily.daily_numbers(day, "basic") == [739_983_000 + n for n in (14, 21, 22, 23, 33)]
    sample = Path(__file__).parents[3] / "samples" / "avinas-daily-v1.json"
    journal().remember(f"daily.{day}.basic", sample.read_text())
    assert list(map(daily.share_won, daily.results(journal(), day, "basic"))) == [0.6, 0.4]


@pytest.mark.slow
def test_each_of_five_days_opens_on_ten_minutes_of_new_work(clock, monkeypatch):
    """A rule takes about 20 seconds, a mistake 40, and a deal 30 and 10 for each decision."""
    monkeypatch.setattr("cardwidgets.avinas.rating.grader.SAMPLES", coach.judging.SAMPLES)
    for rule in ("avinas.penalty", "avinas.deal"):
        journal().record(Attempt(exercise="practice", rule=rule, task="", answer="", correct=False))
    opened, rules, returned = [], [], []
    for _day in range(5):
        assert visit(Welcome).page.find("a", href="54-today.ipynb").text.startswith("Today")
        page = visit(Today)
        opened.append(page.panel.step)
        rules.append(0)
        returned.append(0)
        while page.panel.step == 0:
            while not page.values("reveal"):
                page.click("hint")
            page.click("reveal").click("next")
            rules[-1] += 1
        while page.wait().panel.step == 1:
            choose(page, choice_of(coach.ClubPlayer(), page.panel.board.view))
            page.click("next")
            returned[-1] += 1
        decisions = play_the_deals(page, coach.Beginner())
        assert 8 <= (20 * rules[-1] + 40 * returned[-1] + 5 * 30 + 10 * decisions) / 60 <= 15
        assert "Your score" in visit(Today).text
        clock(DAY)
    assert opened == [2, 0, 0, 0, 0] and rules == [0, 2, 2, 2, 2]
    assert returned[0] == 0 and all(returned[1:])
    assert len(grades(journal())) >= 23, "the deals differ, and are graded"
