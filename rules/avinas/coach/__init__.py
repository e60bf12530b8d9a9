"""Analysis and computer players for Avinas. The solver is loaded when it is first used."""

from rules.avinas.coach.arena import play_deal, play_match
from rules.avinas.coach.bots import Bot
from rules.avinas.coach.expert import Expert
from rules.avinas.coach.faults import BotError
from rules.avinas.coach.ideas import Explanation, Idea, explain
from rules.avinas.coach.judging import Judgement, Verdict, judge_steps
from rules.avinas.coach.ladder import Beginner, ClubPlayer, Forgetful
from rules.avinas.coach.network import observation
from rules.avinas.coach.prospects import Chance, Prospect
from rules.avinas.coach.puzzles import (
    Difficulty,
    Puzzle,
    Theme,
    next_puzzle_number,
    puzzle,
    puzzle_kind,
)
from rules.avinas.coach.ratings import rating
from rules.avinas.coach.reviewing import Review, review, review_steps, worth_by_card
from rules.avinas.coach.simple import RandomPlayer, RuleOfThumb
from rules.avinas.coach.solver import (
    best_line,
    best_play,
    is_ready,
    play_values,
    takes_every_trick,
    value,
    warm_up,
)
from rules.avinas.coach.tournaments import Tournament, tournament, tournament_steps
from rules.avinas.player import Decision, Player
from rules.steps import Progress, finish

__all__ = [
    "Beginner",
    "Bot",
    "BotError",
    "Chance",
    "ClubPlayer",
    "Decision",
    "Difficulty",
    "Expert",
    "Explanation",
    "Forgetful",
    "Idea",
    "Judgement",
    "Player",
    "Progress",
    "Prospect",
    "Puzzle",
    "RandomPlayer",
    "Review",
    "RuleOfThumb",
    "Theme",
    "Tournament",
    "Verdict",
    "best_line",
    "best_play",
    "explain",
    "finish",
    "is_ready",
    "judge_steps",
    "next_puzzle_number",
    "observation",
    "play_deal",
    "play_match",
    "play_values",
    "puzzle",
    "puzzle_kind",
    "rating",
    "review",
    "review_steps",
    "takes_every_trick",
    "tournament",
    "tournament_steps",
    "value",
    "warm_up",
    "worth_by_card",
]
