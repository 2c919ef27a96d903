"""The yardsticks of tools/ai/strength, each against something that was worked out another way."""

from collections import defaultdict
from functools import cache

import numpy as np
import pytest

from tools.ai.strength import conduct, foresight, ladder, response
from tools.ai.strength.batches import duplicates, seated
from tools.ai.strength.bluffs import bluffing
from tools.ai.strength.contests import cames_of, named
from tools.ai.strength.estimates import Estimate, mean, ratio
from tools.ai.strength.guarded import HOLDINGS, guarded
from tools.ai.strength.luck import Judge, Turn
from tools.ai.strength.page import ratings
from tools.ai.strength.page.cells import MISSED, verdict
from tools.ai.strength.page.results import Results
from tools.ai.strength.page.whole import page
from tools.ai.strength.parts import PARTS, Series
from tools.ai.strength.running import jobs_left
from tools.ai.strength.store import Done, Store
from tools.ai.strength.table import Moment, default_table
from truc_game.ai.exact.blunders import dominated_moves
from truc_game.ai.holdings import mask_of
from truc_game.ai.model.acting import Position
from truc_game.ai.model.kinds import Kind, Method
from truc_game.ai.network.weights import weights_for
from truc_game.ai.search.guards import rounded, without
from truc_game.play.history import rating
from truc_game.play.match.ratings import ratings as todays_ratings
from truc_game.rules.cards import CARDS
from truc_game.rules.hand import Hand
from truc_game.rules.house import CAMA_LENGTHS, Rules
from truc_game.rules.match import Match, Standing
from truc_game.rules.moves import ACCEPT, ENVIT, FALTA, FOLD, REFUSE
from truc_game.rules.teams import Team
from truc_game.rules.view import SeatView

TWO = Rules(players=2, cames=1)


def cards(names):
    return tuple(CARDS[name] for name in names.split())


def dealt(standing, *holdings):
    return Match.begin(TWO, standing).deal(tuple(map(cards, holdings)))[0]


@cache
def network(view):
    position = Position.of(view)
    return rounded(without(view, position, position.policy(Kind(Method.MASTER)), dominated_moves(view)))


def by_the_rules(worlds, best):
    """Seat 0's value in some matches that look the same to it, each with its chance. It knows nothing of the batch."""
    first = worlds[0][0]
    if first.current is None:
        return sum(chance * cama_chance(match) for match, chance in worlds)
    if first.to_act == 1:
        seen = defaultdict(list)
        for match, chance in worlds:
            for move, often in network(match.view(1)).items():
                seen[move].append((match.play(move)[0], chance * often))
        return sum(by_the_rules(alike, best) for alike in seen.values())

    def after(move):
        return by_the_rules([(match.play(move)[0], chance) for match, chance in worlds], best)

    if best:
        return max(after(move) for move in first.legal if move is not FOLD)
    return sum(often * after(move) for move, often in network(first.view(0)).items())


def cama_chance(match):
    if match.winner is not None:
        return match.winner is Team.EVEN
    lacks = [TWO.cama - points for points in match.score]
    return weights_for(2).equity[CAMA_LENGTHS.index(TWO.cama), 1 - match.standing.dealer, *lacks]


def test_the_best_response_is_what_brute_force_finds_through_the_rules():
    standing, own, rivals = Standing(1, (20, 22)), "3o 6c 5c", ["7e 6e 4b", "6e 5o 4b"]
    worlds = [(dealt(standing, own, rival), 1 / len(rivals)) for rival in rivals]
    ours, *theirs = HOLDINGS.of_masks(np.array([mask_of(cards(names)) for names in (own, *rivals)]))
    values = response.respond(worlds[0][0].current.public, ours, np.array(theirs))
    assert values == pytest.approx((by_the_rules(worlds, True), by_the_rules(worlds, False)), abs=1e-5)
    assert values.best > values.plain


def test_asking_once_about_like_situations_changes_no_policy(monkeypatch):
    rng, checked = np.random.default_rng(1), []

    def by_strength(policy):
        chances = defaultdict(float)
        for move, chance in policy.items():
            chances[getattr(move, "strength", move)] += chance
        return {move: chance for move, chance in chances.items() if chance}

    def watched(nodes, node, holding, hand_at):
        policy = guarded(nodes, node, holding, hand_at)
        for row in rng.permutation(len(node))[:15]:
            hand = hand_at(int(node[row]))
            own = tuple(card for card in TWO.deck if mask_of([card]) & HOLDINGS.mask[holding[row]])
            held = tuple(card for card in own if (hand.to_act, card) not in hand.log)
            view = SeatView(hand.to_act, hand, own, held, (0, 0))
            batched = by_strength(Position.of(view).by_move(policy[row, None]))
            checked.append(batched == pytest.approx(by_strength(network(view)), abs=1e-3))
        return policy

    monkeypatch.setattr(response, "guarded", watched)
    rivals = np.flatnonzero(HOLDINGS.mask & HOLDINGS.mask[700] == 0)[::20]
    response.respond(Hand.opening(TWO, 0, (21, 20)), 700, rivals)
    assert len(checked) > 200
    assert all(checked)


def judge(first, second, seed=1, **sizes):
    return Judge(seated([Kind(first)], [Kind(second)]), np.random.default_rng(seed), **sizes)


@cache
def short_cames():
    begun = (Match.begin(TWO, Standing(number % 2, (22, 22))) for number in range(120))
    cames = [next(cames_of(match, [named("club")] * 2, seed)) for seed, match in enumerate(begun)]
    return np.array([won for won, _ in cames], float), [turns for _, turns in cames]


def luck_by(judge):
    """In each of the short cames, with all their rollouts in two batches."""
    every = [(at, turn) for at, turns in enumerate(short_cames()[1]) for turn in turns]
    deals = [(at, turn.before) for at, turn in every if not turn.before.current.moves]
    (of_deals, matches), (of_turns, turns) = zip(*deals, strict=True), zip(*every, strict=True)
    return np.bincount(of_deals, judge.luck_of_deals(matches)) + np.bincount(of_turns, judge.gains(turns))


def test_taking_out_the_luck_narrows_the_interval_round_the_true_value():
    won, _ = short_cames()
    fair = mean((won - luck_by(judge(Method.CLUB, Method.CLUB, rollouts=8, other_deals=48))).tolist())
    assert abs(fair.value - 0.5) < 1.5 * fair.margin  # three standard errors
    assert fair.margin < 0.6 * mean(won.tolist()).margin


def test_the_luck_of_a_deal_averages_nothing_even_by_a_wrong_model():
    firsts = [turns[0].before for turns in short_cames()[1]]
    wrong = judge(Method.MASTER, Method.NOVICE, rollouts=8, other_deals=32, edge=2.0)
    luck = mean(wrong.luck_of_deals(firsts).tolist())
    assert luck.low < 0 < luck.high < 0.06


def test_the_luck_of_a_move_averages_exactly_nothing_even_by_a_wrong_model():
    asked, _ = dealt(Standing(1), "7e 6e 4b", "3o 6c 4c").play(ENVIT)
    policy = {ACCEPT: 0.3, REFUSE: 0.7}
    accepted, refused = (judge(Method.NOVICE, Method.MASTER).gains([Turn(asked, policy, move)])[0] for move in policy)
    assert accepted > 0 > refused
    assert 0.3 * accepted + 0.7 * refused == pytest.approx(0, abs=1e-9)


def test_duplicates_cancel_between_equals_and_show_the_better_side():
    club, novice = [Kind(Method.CLUB)], [Kind(Method.NOVICE)]
    rules, rng = Rules(cama=18, cames=1), np.random.default_rng(1)
    assert (duplicates(rules, seated(club, club), 10, rng) == 0.5).all()
    assert mean(duplicates(rules, seated(club, novice), 60, rng).tolist()).low > 0.5


def test_the_network_without_its_limits_is_another_player(monkeypatch):
    monkeypatch.setattr(ladder, "PAIRS", 60)
    lost, shared, won = ladder.limit(2, False, 0)
    assert shared > lost + won > 0


def test_a_bluff_for_the_cama_counts_for_its_chance_and_a_sound_falta_does_not():
    def counted(own, team=Team.EVEN):
        turn = Turn(dealt(Standing(1, (20, 20)), own, "3o 6c 4c"), {FALTA: 0.2, cards(own)[0]: 0.8}, FALTA)
        return tuple(bluffing([turn], team).values())

    assert counted("4e 4b 5o") == (1, 0.2, 0.2)
    assert counted("7e 6e 4b") == counted("4e 4b 5o", Team.ODD) == (1, 0, 0)


def test_forecasts_are_checked_by_the_true_cards_and_the_rivals_policy():
    def moments(match, *policies):
        for policy in policies:
            yield Moment(match.view(match.to_act), Turn(match, policy, move := next(iter(policy))))
            match, _ = match.play(move)

    hand = moments(dealt(Standing(1), "6e 5e 4b", "7c 6c 4o"), {ENVIT: 1}, {FALTA: 0.9, REFUSE: 0.1}, {REFUSE: 1})
    found = {each.question: each.true for each in foresight.forecasts(list(hand), 1)}
    assert found == {foresight.ENVIT_REFUSED: 0.1, foresight.WINS_ENVIT: 0}


def test_the_default_table_is_the_games_and_a_yardstick_can_sit_at_it(monkeypatch):
    assert [sitter.level for sitter in default_table(1).seats] == ["human", "club", "expert", "club"]
    record = default_table(1, "fox")
    late = record._replace(match=Match.begin(Rules(cames=1), Standing(0, (19, 19))))
    monkeypatch.setattr(conduct, "default_table", lambda seed, rivals: late)
    found = conduct.against("fox", 0)
    assert found["hands"] >= max(found["played out"], found["envits"], 1)
    assert found["forecasts"]


def test_intervals_are_students_and_count_a_cluster_once():
    assert mean([1, 2, 3, 4, 5, 6, 7, 8]) == pytest.approx((4.5, 2.452, 6.548), abs=0.01)
    assert ratio([10, 0, 10, 0], [10] * 4) == pytest.approx(mean([1, 0, 1, 0]))


def test_a_missed_aim_is_marked():
    marks = [verdict(Estimate.around(value, 0.02), least=0.68) for value in (0.6, 0.67, 0.69, 0.75)]
    assert marks == [MISSED, f"{MISSED}, not surely", "met, not surely", "met"]


def test_a_run_goes_on_where_it_stopped_until_the_weights_change(tmp_path):
    weights = tmp_path / "assets" / "master" / "two.npz"
    weights.parent.mkdir(parents=True)
    weights.write_bytes(b"old")

    def left(effort):
        jobs = jobs_left({"master": [Series("some", 2, abs)]}, effort, Store(["master"], root=tmp_path))
        return [job.number for job in jobs]

    Store(["master"], root=tmp_path).add(Done("master", "some", 0, 1.0, {}))
    with next(tmp_path.glob("build/strength/*")).open("a") as file:
        file.write('\n["master", "so')
    assert (left(1), left(2)) == ([1], [1, 2, 3])
    weights.write_bytes(b"new")
    assert left(1) == [0, 1]


def test_the_page_says_which_parts_are_missing():
    text = page(Results(Done("response", "22", number, 1.0, {"gain": 0.1 + number / 1000}) for number in range(5)))
    missing = text.partition("present AI:")[2].partition("**")[0]
    assert [part for part in PARTS if f"`{part}`" not in missing] == ["response"]
    assert f"| 22–22 | 5 | 10.2% (10.0% to 10.4%) | at most 5.0% | {MISSED} |" in text


def test_the_ratings_keep_the_games_names_and_give_the_odds_that_were_measured():
    names = [series.name for series in PARTS["ratings"]()]
    batches = [Done("ratings", name, 0, 1.0, [0, 20, 20] if name == "master 2" else [10, 20, 10]) for name in names]
    assert ratings.for_the_game(Results(batches[1:])) is None
    rated = ratings.for_the_game(Results(batches))
    assert {size: set(some) for size, some in rated.items()} == {
        size: set(some) for size, some in todays_ratings().items()
    }
    odds = 10 ** ((rated["two"]["master"] - rated["two"]["club"]) * rating.SHOWN_IN[1] / 400)
    assert (rated["two"]["club"], odds) == (1500, pytest.approx(3, abs=0.01))
