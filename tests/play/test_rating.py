import random
from datetime import date

import pytest

from tests.positions import finished
from truc_game.formats.kinds import Daily, Practice
from truc_game.formats.record import Record, Sitter, read_record, write_record
from truc_game.play.history.rating import Trial, rating_after, trial_of
from truc_game.play.match.ratings import ratings
from truc_game.play.match.seating import new_record
from truc_game.rules.house import Rules
from truc_game.rules.match import Match, Standing
from truc_game.rules.teams import Team
from truc_game.storage.settings import Setup

SEATS = tuple(Sitter(level=level) for level in ("human", "club", "expert", "club"))


def played():
    match = finished()
    return Record(match._replace(opening=Standing(0)), SEATS, helped=False)


def test_one_win_moves_a_stranger_as_glickos_own_formulas_say():
    """Worked by hand: g(30) = 0.9955 and E = 0.5, so d² = 121,806 and the new deviation is 247.1."""
    value, deviation, matches, _ = rating_after([(Trial(1400, 1.0), True)])
    assert (value, deviation, matches) == (pytest.approx(1575, abs=1), pytest.approx(247.1, abs=0.2), 1)


@pytest.mark.parametrize("true", [1300, 1800])
def test_it_finds_a_players_real_strength_within_its_own_uncertainty(true):
    rng, inside = random.Random(true), 0
    for _ in range(100):
        trials = [Trial(rng.choice((1300, 1500, 1700)), 0.5) for _ in range(80)]
        rating = rating_after(
            (each, rng.random() < 1 / (1 + 10 ** (each.weight * (each.against - true) / 400))) for each in trials
        )
        inside += abs(rating.value - true) < 1.96 * rating.deviation
    assert inside >= 90 and rating.deviation < 110


def test_a_stronger_partner_makes_a_win_worth_less():
    teams, record = ratings()["teams"], new_record(Setup(), Sitter(), 1)._replace(resigned=Team.ODD)
    assert trial_of(read_record(write_record(record))) == (2 * teams["club"] - teams["expert"], 0.5)


def test_a_match_keeps_the_ratings_of_the_ai_that_played_it():
    assert trial_of(played()) == (2 * 1500 - 1642, 0.5)
    noted = tuple(sitter._replace(rating=1400 if sitter.level == "club" else 1700) for sitter in SEATS)
    assert trial_of(played()._replace(seats=noted)) == (2 * 1400 - 1700, 0.5)


@pytest.mark.parametrize(
    "change", [{"helped": None}, {"kind": Practice()}, {"kind": Daily(date(2027, 3, 19))}, {"seats": ()}]
)
def test_practice_a_day_or_an_unmarked_match_does_not_count(change):
    assert trial_of(played()._replace(**change)) is None


def resigned(by, cames=2, helped=False):
    return Record(Match.begin(Rules(cames=cames), Standing(0)), SEATS, resigned=by, helped=helped)


def test_help_keeps_a_win_out_and_never_a_loss():
    assert trial_of(resigned(Team.ODD, helped=True)) is None
    assert trial_of(resigned(Team.EVEN, helped=True)) == trial_of(played())


def test_a_longer_match_says_more():
    short, usual, long = (rating_after([(trial_of(resigned(Team.ODD, cames)), True)]) for cames in (1, 2, 3))
    assert short.value < usual.value < long.value and short.deviation > usual.deviation > long.deviation


def test_an_unfinished_match_does_not_count_and_a_resigned_one_does():
    record = played()._replace(match=Match.begin(played().match.rules, Standing(0)))
    assert trial_of(record) is None and trial_of(record._replace(resigned=played().winner.rivals))
