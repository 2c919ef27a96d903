import pytest

from tests.positions import fields, position, random_positions, to_act
from truc_game.ai.arena.duplicate import play_pair, tally
from truc_game.ai.arena.sides import side_of
from truc_game.ai.belief.deals import draw_deals
from truc_game.ai.exact.equity import cama_chance, match_chance
from truc_game.ai.holdings import mask_of
from truc_game.ai.model.acting import Position
from truc_game.ai.players import levels
from truc_game.ai.players.levels import policy
from truc_game.ai.policy import TEMPERAMENTS
from truc_game.formats.record import record_from
from truc_game.rules.cards import CARDS
from truc_game.rules.house import Rules
from truc_game.rules.moves import ENVIT_CALLS, TRUC_CALLS
from truc_game.rules.teams import Team

pytestmark = pytest.mark.usefixtures("quick_search")

sound_levels = pytest.mark.parametrize("level", ["club", "expert", "master"])


def cards(level, view):
    return set(policy(level, view, 1, barred=TRUC_CALLS + ENVIT_CALLS))


@sound_levels
def test_a_trick_is_won_cheaply(level):
    assert cards(level, to_act("6b 4o 4e / 1e 7c 4c", "6b")) == {"7c"}


@sound_levels
def test_a_partners_good_card_is_left_alone(level):
    assert cards(level, to_act("6b 4o 4e / 7o 5c 5b / 6o 5e 4b / 1e 3c 4c", "6b 7o 6o")) == {"4c"}


@sound_levels
def test_a_card_that_cannot_win_is_the_lowest(level):
    assert cards(level, to_act("1b 4o 4e / 3c 3e 5c / 6o 5e 4b / 7b 6c 4c", "1b")) == {"5c"}


@pytest.mark.parametrize(
    ("first", "second", "players", "least"),
    [
        ("club", "random", 4, 0.8),
        ("expert", "always-raise", 2, 0.7),
        ("expert", "novice", 2, 0.7),
    ],
)
def test_the_stronger_side_wins_most_duplicate_matches(first, second, players, least):
    assert (
        tally(play_pair(Rules(players, cames=1), side_of(first), side_of(second), 1, n) for n in range(12)).rate
        >= least
    )


def test_the_master_beats_a_player_who_never_refuses():
    sides = side_of("master"), side_of("always-accept")
    assert tally(play_pair(Rules(2, cames=1), *sides, 1, n) for n in range(4)).rate >= 0.7


def test_duplicate_matches_between_equals_are_even():
    assert {play_pair(Rules(4, 18, 1), side_of("club"), side_of("club"), 1, n) for n in range(3)} == {1}


def test_the_interval_narrows_with_more_matches_and_never_to_nothing():
    few, many, sweep = tally([0, 1, 1, 2] * 10), tally([0, 1, 1, 2] * 300), tally([2] * 50)
    assert few.low < many.low < 0.5 < many.high < few.high
    assert many.high - many.low == pytest.approx(0.04, abs=0.002)
    assert 0.9 < sweep.low < 1


@pytest.mark.parametrize("level", ["novice", "club", "expert", "master"])
def test_the_bold_call_most_and_the_sly_bluff_more_than_the_cautious(level, monkeypatch):
    monkeypatch.setattr(levels, "search", lambda view, seed, prior: prior)  # it is slow, and has no temperament
    views = [match.view(match.to_act) for match in random_positions(Rules(), 400)]
    weak = [view for view in views if view.hand.tricks and draw_deals(view, 1, 100).truc_won.mean() < 0.3]

    def calling(name, among):
        policies = [policy(level, view, 1, TEMPERAMENTS[name]) for view in among]
        return sum(chance for each in policies for move, chance in each.items() if move in TRUC_CALLS + ENVIT_CALLS)

    assert calling("bold", views) > 1.15 * calling("cautious", views)
    assert calling("sly", weak) > calling("cautious", weak)


def test_the_expert_reads_an_envit_from_a_call():
    quiet, called = (to_act("7o 6o 4e / 5c 4c 3e", moves) for moves in ("4e", "envit"))
    assert Position.of(called).chances.envit < Position.of(quiet).chances.envit - 0.2


def test_the_expert_believes_a_rival_less_after_a_bet_in_every_hand():
    def envit_chance(earlier):
        record = fields("7o 6o 4e / 5c 4c 3e", "envit")
        deal = record["hands"][0]["deal"]
        record["hands"][:0] = [{"deal": deal, "moves": moves.split()} for moves in earlier * 3]
        return Position.of(record_from(record).match.view(1)).chances.envit

    assert envit_chance(["envit refuse fold", "3e envit refuse fold"]) > envit_chance(["fold", "fold"]) + 0.2


@pytest.mark.parametrize("cama", [18, 24])
def test_equity_is_even_at_a_level_score_and_grows_with_the_lead(cama):
    for ours in range(cama):
        assert cama_chance(cama, ours, ours) == pytest.approx(0.5)
        assert all(cama_chance(cama, ours + 1, theirs) > cama_chance(cama, ours, theirs) for theirs in range(cama))
    assert [match_chance(0.5, (1, 0), Team.EVEN, Rules(cames=target)) for target in (2, 3)] == [0.75, 0.6875]


def test_a_cama_weighs_as_much_in_a_days_deals_as_in_the_longest_match():
    day, longest = Rules(cames=8), Rules(cames=3)
    assert match_chance(0.9, (1, 0), Team.EVEN, day) == match_chance(0.9, (1, 0), Team.EVEN, longest)
    assert match_chance(0, (5, 1), Team.EVEN, day) < match_chance(1, (5, 1), Team.EVEN, day) == 1


@pytest.mark.parametrize(("moves", "face_down"), [("3o 3c 4o 4b 6o 6b", False), ("3o 3c 4o down:1b 6o 6b 5e 6c", True)])
def test_nothing_stronger_is_thought_to_lie_beneath_the_card_of_a_play_off(moves, face_down):
    def strongest_left(play_off):
        deal = f"3o 6o 4c / 3c 6b 5b / 4o 5e 4e / {'1b' if face_down else '4b'} 6c 5c"
        deals = draw_deals(position(deal, moves, play_off=play_off, face_down=face_down).view(2), 1, 200)
        left = deals.table.left(deals.holdings, mask_of(play.card for play in deals.view.hand.tricks[0].plays))
        return left[:, 1].max(), left[:, 3].max()

    (beneath, other), six = strongest_left(True), CARDS["6b"].strength
    assert beneath <= six < other and strongest_left(False)[0] > six
