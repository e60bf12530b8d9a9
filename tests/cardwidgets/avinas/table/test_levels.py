import json
from pathlib import Path

from cardwidgets.avinas.table.levels import players
from cardwidgets.play.friends.table import SharedTable

SAMPLE = Path(__file__).parents[3] / "samples" / "shared-tables-v2.json"


def test_only_a_persons_partner_has_the_partners_level():
    def kinds(*people):
        return {seat: type(bot).__name__ for seat, bot in players(people, "", "club").items()}

    assert kinds(0, 2) == {1: "RuleOfThumb", 3: "RuleOfThumb"}
    assert kinds(0, 1) == {2: "ClubPlayer", 3: "ClubPlayer"}


def test_a_stored_table_goes_on_with_the_partner_that_it_names():
    table = SharedTable.from_json(json.loads(SAMPLE.read_text(encoding="utf-8"))[0])
    assert type(table.game.match.live.seats[2]).__name__ == "Beginner"
