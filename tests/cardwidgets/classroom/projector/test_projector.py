import re

import pytest

from cardwidgets.classroom.projector.slide import slides_of
from cardwidgets.errors import UserError
from cardwidgets.language import speaking
from cardwidgets.views.projector import Projector
from cardwidgets.views.tables import AvinasTable, GingTable
from rules import parse_cards
from tests.driver import Driver


@pytest.mark.parametrize("rules", ["basic", "traditional"])
@pytest.mark.parametrize("game", ["ging", "avinas"])
def test_every_answer_follows_a_question_that_does_not_give_it_away(game, rules):
    for number in range(1, 31):
        slides = slides_of(game, rules, number)
        assert [slide.asks for slide in slides] == [True, False] * (len(slides) // 2)
        for question in slides[::2]:
            groups = [*question.groups, *filter(None, [question.hand])]
            assert all(group.lit is None and not group.badges for group in groups)


@pytest.mark.parametrize("number", [7, 12])
def test_a_ging_deal_is_the_one_at_the_table(number):
    table = Driver(GingTable()).fill("number", number).click("new")
    assert set(slides_of("ging", "basic", number)[-1].groups[0].cards) == set(
        table.panel.playing.view(0).hand
    )


def test_an_avinas_deal_is_the_one_at_the_table():
    table = Driver(AvinasTable()).fill("number", 22).click("new")
    south = slides_of("avinas", "basic", 22)[2].hand
    assert south.name == "The hand of South"
    assert set(south.cards) == set(table.panel.playing.view.hand)


def test_ging_hands_are_turned_up_one_by_one():
    shown = [sum(all(group.cards) for group in s.groups) for s in slides_of("ging", "basic", 7)]
    assert shown[:10] == [0, 0, 1, 1, 2, 2, 3, 3, 4, 4]


def test_a_face_down_lead_stays_down_until_all_have_played():
    trick = [slide for slide in slides_of("avinas", "basic", 22) if slide.chapter == 5]
    (lead,) = trick[-1].groups[0].cards
    assert "leads face down" in trick[1].text
    for slide in trick[2:-2]:
        assert slide.groups[0].cards == (None,)
        assert str(lead) not in slide.text


def test_the_legal_cards_are_lit():
    answer = slides_of("avinas", "basic", 22)[5]
    assert set(answer.hand.lit) == set(parse_cards("J♣ Q♥ 8♠ 7♠"))


def test_forward_and_back_run_through_the_planned_deals():
    page = Driver(Projector("avinas", 3, 22))
    first = page.status
    assert page.click("back").status == first
    assert "thrown in" in page.click("next").status
    assert "Deal no. 22" in page.click("next").text
    assert "thrown in" in page.click("back").status
    page.click("deal").click("skip").click("skip")
    assert "Trick 2 of 8" in page.text
    assert "Trick 1 of 8" in page.click("rewind").text
    assert "Deal no. 23" in page.click("deal").text
    assert repr(page.shown) == "Projector. Avinas, deal numbers: 3 and 22."


def test_any_deal_can_be_chosen_and_a_bad_number_changes_nothing():
    page = Driver(Projector("ging", 7)).click("next")
    page.fill("number", "0").click("choose", "")
    assert (page.tone, page.panel.number, page.panel.at) == ("wrong", 7, 1)
    page.fill("number", 29).fill("rules", "traditional").fill("game", "avinas").click("next")
    assert "the players bid" in page.status
    with pytest.raises(UserError, match="avinas and ging"):
        Projector("whist")


def test_russian_slides_have_no_english():
    with speaking("ru"):
        for deal in [("ging", "basic", 59), ("avinas", "traditional", 7), ("avinas", "basic", 22)]:
            for slide in slides_of(*deal):
                words = [slide.text, *slide.facts, *(s.name + s.note for s in slide.groups)]
                assert not re.search("[A-Za-z]", " ".join(words))


def test_a_reload_returns_to_the_slide_but_the_next_class_starts_afresh(monkeypatch):
    page = Driver(Projector("avinas", 22, 19)).click("deal").click("skip").click("next")
    assert Driver(Projector("avinas", 22, 19)).text == page.text
    assert Projector("avinas", 22).at == 0
    monkeypatch.setattr("cardwidgets.classroom.projector.projector.RESUME_SECONDS", 0)
    later = Projector("avinas", 22, 19)
    assert (later.number, later.at) == (22, 0)
