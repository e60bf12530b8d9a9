from random import Random

import pytest
from pettingzoo.test import api_test, seed_test

from rules import Rank, avinas
from rules.avinas import coach
from rules.avinas.coach.arena import margin_for
from rules.avinas.environment import PLAY_ON, STOP, TRUMPS, env

both = pytest.mark.parametrize("ruleset", [avinas.BASIC, avinas.TRADITIONAL])


def aces(cards):
    return [card.suit for card in cards if card.rank is Rank.ACE]


@both
@pytest.mark.filterwarnings("ignore::UserWarning")  # Its advice, such as on observations as dicts.
def test_pettingzoos_own_tests_pass(ruleset):
    api_test(env(ruleset), num_cycles=300)
    seed_test(lambda: env(ruleset), num_cycles=100)


@both
def test_an_agent_gets_the_networks_observation_the_legal_actions_and_the_penalty(ruleset):
    table, rng, kinds, asked_to_stop = env(ruleset), Random(1), set(), 0
    for seed in range(40):
        table.reset(seed=seed)
        for agent in table.agent_iter():
            seen, reward, ended, _cut_short, _info = table.last()
            seat = table.possible_agents.index(agent)
            if ended:
                assert reward == margin_for(table.deal, seat % 2)
                table.step(None)
                continue
            view, numbers = table.deal.view(seat), seen["action_mask"].nonzero()[0]
            inputs, cards = coach.observation(view, avinas.Match(ruleset))
            assert seen["observation"].tobytes() == inputs
            waiting = table.observe(table.possible_agents[other := (seat + 1) % 4])
            theirs = coach.observation(table.deal.view(other), avinas.Match(ruleset)).inputs
            assert waiting["observation"].tobytes() == theirs and not waiting["action_mask"].any()
            if view.phase is avinas.Phase.CHOOSING_TRUMP:
                assert all(table.legal_actions[n].suit == aces(cards)[n - TRUMPS] for n in numbers)
                assert min(numbers) >= TRUMPS
            unsignalled = {a for a in view.legal_actions if getattr(a, "signal", None) is None}
            assert {table.legal_actions[n] for n in numbers} - {None} == unsignalled
            assert {cards[n] for n in numbers if n < 32} == set(view.legal_cards)
            assert (PLAY_ON in numbers) == (view.turn != seat)
            number = rng.choice([n for n in numbers if n != STOP])
            asked_to_stop += PLAY_ON in numbers
            kinds.add(type(table.legal_actions[number]))
            table.step(number)
    assert bool(asked_to_stop) == (ruleset is avinas.TRADITIONAL)
    assert len(kinds) >= (5 if ruleset.rams else 1)


def test_an_illegal_action_is_refused_and_a_given_deal_is_played():
    table, deal = env(), avinas.record.numbered_deal(4, avinas.BASIC)
    table.reset(options={"deal": deal})
    with pytest.raises(ValueError, match="not among the legal actions"):
        table.step(PLAY_ON)
    assert avinas.record.loads(table.render()).deals == (deal,)
