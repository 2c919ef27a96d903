"""What the regulars say, what a partner's signals still promise, and a match's story."""

import random

import pytest

from tests.positions import FOUR, finished, position, random_positions
from truc_game.ai.players.characters import CHARACTERS
from truc_game.play.match.conversation import fitting_words, known_talk, standing_signals
from truc_game.play.match.story import best_and_worst, turns
from truc_game.play.match.voices import Occasion, Voices, lines_of
from truc_game.rules.house import Rules
from truc_game.rules.talk import Word
from truc_game.rules.teams import Team


def test_everyone_has_a_few_lines_for_every_moment_and_shares_them_only_within_a_temperament():
    everyones = [lines for character in CHARACTERS for lines in lines_of(character).values()]
    assert len(everyones) == len(CHARACTERS) * len(Occasion) and min(map(len, everyones)) >= 2
    distinct = {tuple(lines) for lines in everyones}
    assert len({line for lines in distinct for line in lines}) == sum(map(len, distinct))
    assert len({tuple(lines_of(character)[Occasion.GREETING]) for character in CHARACTERS}) == len(CHARACTERS)
    assert len({tuple(lines_of(character)[Occasion.FOOLED]) for character in CHARACTERS}) == 3


def test_no_line_comes_again_before_the_others_have_been_said():
    voices, lines = Voices(random.Random(1)), lines_of("pepet")[Occasion.CAMA_WON]
    said = [voices.remark(Occasion.CAMA_WON, {1: "pepet"})[1] for _ in range(10 * len(lines))]
    assert all(sorted(said[at : at + len(lines)]) == sorted(lines) for at in range(0, len(said), len(lines)))
    assert all(line != said[at - 1] for at, line in enumerate(said) if at)


def test_a_stranger_says_nothing():
    assert Voices(random.Random(1)).remark(Occasion.GREETING, {1: "nobody"}) is None


@pytest.mark.parametrize(
    ("moves", "standing"),
    [
        ("", "basto three envit-31"),
        ("envit refuse", "basto three"),
        ("envit accept 4c 5b 3o", "basto envit-31"),
        ("4c 5b 1b 4b", "three"),
    ],
)
def test_a_signal_stands_until_what_it_promised_is_used(moves, standing):
    talk = [[0, 2, word] for word in ("basto", "three", "envit-31")]
    view = position("1e 7o 4c / 3c 6b 5b / 3o 1b 4e / 7c 6c 4b", moves, talk=talk).view(0)
    assert [said.word for said in standing_signals(view.hand, known_talk(view), 2)] == standing.split()


@pytest.mark.parametrize(("moves", "threes"), [("", 2), ("4c 5b 3o", 1), ("4c 5b 3o 4b 3b", 0)])
def test_two_threes_stand_as_two_however_often_they_are_signalled(moves, threes):
    bites = [[0, 2, "three"]] * 2
    deal = "1e 7o 4c / 3c 6b 5b / 3o 3b 4e / 7c 6c 4b"
    view = position(deal, moves, talk=[*bites, [0, 0, "que-tens"], *bites]).view(0)
    assert len(standing_signals(view.hand, known_talk(view), 2)) == threes


def test_the_words_that_fit_follow_the_hand():
    assert fitting_words(position(FOUR).view(0)) == [Word.TENS_ENVIT, Word.VINE_A_MI]
    for match in random_positions(Rules(), 300):
        view = match.view(match.to_act)
        assert Word.TENS_ENVIT not in fitting_words(view) or view.hand.envit_in_play


@pytest.mark.parametrize("seed", range(5))
def test_a_story_runs_without_a_gap_to_the_result(seed):
    match = finished(seed=seed)
    course = turns(match, Team.EVEN)
    assert [turn.after for turn in course[:-1]] == [turn.before for turn in course[1:]]
    assert course[-1].after == (match.winner is Team.EVEN)
    assert sum(turn.cama is not None for turn in course) == sum(match.cames)
    best, worst = best_and_worst(course)
    assert all((not best or turn.swing <= best.swing) and (not worst or turn.swing >= worst.swing) for turn in course)
