"""A deal of Avinas as a PettingZoo environment. It needs the `environment` extra."""

import sys
from random import Random
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv  # type: ignore[import-untyped]

from rules.arguments import checked
from rules.avinas import record
from rules.avinas.actions import Action, Bid, ChooseTrump, Knock, Play, Stop
from rules.avinas.coach.arena import margin_for, random_deals
from rules.avinas.coach.network import INPUTS, Network
from rules.avinas.deal import Deal
from rules.avinas.match import Match
from rules.avinas.order import PACK
from rules.avinas.phase import Phase
from rules.avinas.ruleset import BASIC, Ruleset
from rules.avinas.view import View
from rules.cards import SEATS, Cards, Rank, side_of

FACE_DOWN, TRUMPS, CALLS, STOP, PLAY_ON, ACTIONS = 32, 64, 68, 79, 80, 81
"""Where each kind of action starts. Cards and suits are in the observation's order."""
_CALLS: tuple[Action, ...] = (Bid(None), *map(Bid, range(1, 9)), Knock(False), Knock(True))
_NUMBERS = {call: number for number, call in enumerate(_CALLS, CALLS)}
_PLAYS = {card: Play(card) for card in PACK}

Seen = dict[str, Any]


class Environment(AECEnv):  # type: ignore[misc]
    """An episode is one deal. Its reward is the other side's pips and rams less the agent's."""

    metadata: ClassVar = {"name": "avinas_v0", "render_modes": ["ansi"], "is_parallelizable": False}

    def __init__(self, ruleset: Ruleset, render_mode: str | None = None) -> None:
        super().__init__()
        self.ruleset, self.render_mode = ruleset, render_mode
        self._deals = random_deals(ruleset, sys.maxsize, Random())
        self.possible_agents = [f"player_{seat}" for seat in SEATS]
        self.action_spaces = {agent: spaces.Discrete(ACTIONS) for agent in self.possible_agents}
        sizes = {"observation": INPUTS, "action_mask": ACTIONS}
        self.observation_spaces = {
            agent: spaces.Dict({key: spaces.Box(0, 1, (n,), np.int8) for key, n in sizes.items()})
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """`options={"deal": deal}` starts from that position."""
        if seed is not None:
            self._deals = random_deals(self.ruleset, sys.maxsize, Random(int(seed)))
        given: Deal | None = (options or {}).get("deal")
        self.deal = given or next(self._deals)
        """With every hand open. An agent should look only at `deal.view(seat)`."""
        self._match = Match(self.deal.ruleset)
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = self.rewards.copy()
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = self.terminations.copy()
        self.infos: dict[str, Seen] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[0]
        self._pass_turn()

    def observe(self, agent: str) -> Seen:
        """Once the deal has ended, all of it is 0."""
        inputs, mask = self._inputs, bytearray(ACTIONS)
        if agent == self.agent_selection:
            for number in self.legal_actions:
                mask[number] = 1
        elif self.legal_actions:
            view = self.deal.view(self.possible_agents.index(agent))
            inputs = Network(view, self._match).observation().inputs
        seen = np.frombuffer(bytearray(inputs), np.int8)
        return {"observation": seen, "action_mask": np.frombuffer(mask, np.int8)}

    def step(self, action: int | None) -> None:
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if action is None or (number := int(action)) not in self.legal_actions:
            raise ValueError(f"{action} is not among the legal actions {[*self.legal_actions]}")
        if meant := self.legal_actions[number]:
            self.deal = self.deal.act(meant)
        self._pass_turn(playing_on=not meant)

    def render(self) -> str:
        """The deal so far, as a record."""
        return record.dumps(record.Record(self.deal.ruleset, (self.deal,)))

    def close(self) -> None:
        """There is nothing to release."""

    def _pass_turn(self, playing_on: bool = False) -> None:
        deal, seat = self.deal, self.deal.turn
        self.legal_actions: dict[int, Action | None] = {}
        """What each number in the action mask means for the agent to act."""
        if seat is None:
            self._inputs = bytes(INPUTS)
            margin = margin_for(deal, 0)
            self.rewards = dict(zip(self.agents, (margin, -margin) * 2, strict=True))
            self._accumulate_rewards()
            self.terminations = dict.fromkeys(self.agents, True)
            return
        # When the defenders are to lead, the declarer is first asked about stopping.
        if deal.declarer is not None and side_of(deal.declarer) != side_of(seat):
            seat = deal.declarer if not playing_on and deal.may_stop() else seat
        self.agent_selection, view = self.agents[seat], deal.view(seat)
        self._inputs, cards = Network(view, self._match).observation()
        self.legal_actions = _numbered(view, cards)


def _numbered(view: View, cards: Cards) -> dict[int, Action | None]:
    if view.phase is Phase.CHOOSING_TRUMP:
        suits = [ChooseTrump(card.suit) for card in cards if card.rank is Rank.ACE]
        return {TRUMPS + at: suit for at, suit in enumerate(suits) if suit in view.legal_actions}
    if view.phase is not Phase.PLAYING:
        return {_NUMBERS[call]: call for call in view.legal_actions}
    numbered: dict[int, Action | None] = {cards.index(c): _PLAYS[c] for c in view.legal_cards}
    if view.may_lead_face_down:
        numbered |= {FACE_DOWN + cards.index(c): Play(c, True) for c in view.legal_cards}
    if view.may_stop:
        numbered[STOP] = Stop(view.seat)
        if view.turn != view.seat:
            numbered[PLAY_ON] = None
    return numbered


@checked
def env(ruleset: Ruleset = BASIC, render_mode: str | None = None) -> Environment:
    return Environment(ruleset, render_mode)
