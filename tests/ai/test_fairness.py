import random

import pytest

from tests.positions import HOUSES, dealt_afresh, random_positions
from truc_game.ai.players.levels import LEVELS, policy
from truc_game.rules.house import SWITCHES, Rules

pytestmark = pytest.mark.usefixtures("quick_search")

TABLES = [Rules(2), Rules(4), Rules(6), Rules(8), Rules(4, 18, 3, *[True] * len(SWITCHES))]


@pytest.mark.parametrize("rules", TABLES, ids=str)
@pytest.mark.parametrize("level", LEVELS)
def test_dealing_the_unseen_cards_afresh_changes_no_policy(level, rules):
    rng = random.Random(1)
    for seed, match in enumerate(random_positions(rules, 15 if level == "master" else 60, talk=True)):
        other = dealt_afresh(match, match.to_act, rng)
        assert policy(level, match.view(match.to_act), seed) == policy(level, other.view(match.to_act), seed)


@pytest.mark.parametrize("rules", HOUSES[::5], ids=str)
def test_every_level_gives_legal_chances_under_any_house_rules_and_any_talk(rules):
    for match in random_positions(rules, 12, seed=2, talk=True):
        for level in LEVELS:
            chances = policy(level, match.view(match.to_act), -3)
            assert set(chances) <= set(match.legal)
            assert sum(chances.values()) == pytest.approx(1) and min(chances.values()) > 0
