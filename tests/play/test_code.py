"""A run of hands as a code, and the match that a friend gets from it."""

import random
import time
from itertools import combinations

import pytest

from tests.positions import EVERY_MIX, HOUSES, finished, random_steps
from truc_game.ai.players.characters import CHARACTERS
from truc_game.formats.code import (
    LONGEST_TEXT,
    MOST_HANDS,
    VERSION,
    CodeError,
    Flaw,
    Regular,
    Run,
    letters_of,
    read_code,
    seal,
    unseal,
    write_code,
)
from truc_game.formats.kinds import Challenge
from truc_game.formats.record import HUMAN, LEVELS, Record, Sitter, read_record, write_record
from truc_game.play.competitions.friends import both_results, friends_match, run_of
from truc_game.play.match.seating import ready
from truc_game.rules.house import CAMA_LENGTHS, Rules
from truc_game.rules.match import Standing, shuffled_deal

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
SAMPLE = "04Y19 R90CM J9WNY J2NG3 72S6H Z9SKD N1WQA FBF0"  # every release must open it
PLAYER = Sitter("Aina", "pepet")


def in_order(deal, rules):
    return tuple(tuple(sorted(cards, key=rules.deck.index)) for cards in deal)


def random_run(rules, rng, hands):
    rules = rules._replace(cama=rng.choice(CAMA_LENGTHS), cames=2)
    seat, dealer = rng.choices(range(rules.players), k=2)
    names = rng.sample(list(CHARACTERS), rules.players - 1)
    deals = tuple(in_order(shuffled_deal(rules, rng), rules) for _ in range(hands))
    return Run(
        rules,
        seat,
        Standing(dealer, tuple(rng.choices(range(rules.cama), k=2))),
        tuple(Regular(name, rng.choice(LEVELS), rng.random() < 0.5) for name in names),
        rng.random() < 0.5,
        Challenge(deals, tuple(rng.randint(-2 * rules.cama, 2 * rules.cama) for _ in deals)),
    )


def flaw_of(text):
    with pytest.raises(CodeError) as raised:
        read_code(text)
    return raised.value.flaw


def test_every_size_of_table_and_mix_of_house_rules_comes_back():
    rng = random.Random(1)
    for rules in EVERY_MIX:
        run = random_run(rules, rng, rng.randint(1, 5))
        assert read_code(write_code(run)) == run


def test_the_longest_run_comes_back_and_no_longer_one_is_written():
    run = random_run(Rules(8), random.Random(2), MOST_HANDS)
    assert read_code(write_code(run)) == run and len(write_code(run)) < LONGEST_TEXT / 4
    with pytest.raises(ValueError, match="no code"):
        write_code(random_run(Rules(2), random.Random(2), MOST_HANDS + 1))


def test_a_code_of_version_1_opens_whole():
    run = read_code(SAMPLE)
    assert run[:3] == (Rules(4, 18, team_fold=True, twos=True, open_table=True), 2, Standing(1, (5, 13)))
    assert run.company == (("batiste", "club", False), ("carmen", "master", False), ("blai", "novice", True))
    assert [" / ".join(map(" ".join, deal)) for deal in run.hands.deals] == [
        "1e 7o 4c / 3c 6b 5b / 3o 2e 4e / 7c 6c 4b",
        "3o 2e 4e / 7c 6c 4b / 1e 7o 4c / 3c 6b 5b",
    ]
    assert run.signals and run.hands.points == (3, -19)


@pytest.mark.parametrize("players", [2, 4, 6, 8])
def test_every_changed_dropped_or_doubled_letter_and_every_swapped_pair_is_caught(players):
    code = letters_of(write_code(random_run(Rules(players), random.Random(players), 2)))
    slips = {code[:at] + new + code[at + 1 :] for at, old in enumerate(code) for new in (*ALPHABET, "U", "", old * 2)}
    slips |= {
        code[:a] + code[b] + code[a + 1 : b] + code[a] + code[b + 1 :] for a, b in combinations(range(len(code)), 2)
    }
    slips |= {code[:end] for end in range(len(code))}
    assert {flaw_of(slip) for slip in slips - {code}} == {Flaw.MISTYPED}


@pytest.mark.parametrize(
    "written",
    [
        SAMPLE.lower(),
        SAMPLE.replace(" ", ""),
        SAMPLE.replace(" ", "-"),
        "\ufeff " + SAMPLE.replace(" ", "\r\n\u00a0\u200b\t") + "\n",
        f'"{SAMPLE}".',
        f"«{SAMPLE}.»",
        SAMPLE.replace("0", "O").replace("1", "I"),
        SAMPLE.replace("0", "o").replace("1", "l"),
    ],
)
def test_how_a_code_is_written_does_not_matter(written):
    assert "0" in SAMPLE and "1" in SAMPLE and read_code(written) == read_code(SAMPLE)


@pytest.mark.parametrize("text", ["", " . ", "hola", "ñandú 語 \ud800\0", "0" * 7, "Z" * LONGEST_TEXT, SAMPLE * 2])
def test_other_text_is_no_code(text):
    assert flaw_of(text) is Flaw.MISTYPED


def test_a_newer_code_is_told_from_a_mistyped_one():
    newer = seal(bytes([VERSION + 1]) + b"anything")
    assert (flaw_of(newer), flaw_of(newer[:-1])) == (Flaw.NEWER, Flaw.MISTYPED)


def test_a_whole_book_is_refused_at_once():
    book, start = "é" * 20_000_000, time.process_time()
    assert flaw_of(book) is Flaw.TOO_LONG and time.process_time() - start < 0.1


def test_a_character_cannot_have_two_seats():
    run = read_code(SAMPLE)
    assert flaw_of(write_code(run._replace(company=run.company[:1] * 3))) is Flaw.MISTYPED


def test_whatever_has_a_right_checksum_is_refused_or_makes_a_match_that_can_be_stored_and_dealt():
    rng, opened = random.Random(3), 0
    sample = unseal(letters_of(SAMPLE))[1:]
    for _ in range(200):
        at = rng.randrange(len(sample))
        body = rng.choice((sample[:at] + rng.randbytes(1) + sample[at + 1 :], rng.randbytes(rng.randrange(40))))
        try:
            run = read_code(seal(bytes([rng.choice((0, 1, 1, 1))]) + body))
        except CodeError as error:
            assert error.flaw is Flaw.MISTYPED
            continue
        record, opened = friends_match(run, PLAYER), opened + 1
        assert read_record(write_record(record)) == record
        assert all(record.match.deal(deal) for deal in run.hands.deals)
    assert opened > 10


@pytest.mark.parametrize("rules", HOUSES[::5], ids=str)
def test_a_friend_who_makes_the_same_moves_from_any_hand_gets_the_same_points(rules):
    rng = random.Random(str(rules))
    *_, (match, _) = random_steps(rules, rng.randrange(999), calm=0.6)
    seat, first = rng.randrange(rules.players), rng.randrange(len(match.past))
    seats = tuple(Sitter(level=HUMAN if at == seat else rng.choice(LEVELS)) for at in range(rules.players))
    sent = ready(Record(match, seats, signals=rules.players > 2), Sitter("", "quico"), 7)
    record = friends_match(read_code(write_code(run_of(sent, first, len(match.past) - 1))), PLAYER)
    for hand, deal in zip(match.past[first:], record.kind.deals, strict=True):
        assert not record.over and deal == in_order(hand.deal, rules)
        record = record._replace(match=record.match.after_hand(hand))
    own, theirs = both_results(record)
    assert record.over and own == theirs and record.signals == sent.signals
    assert [each[1:4] for each in record.seats if each.level != HUMAN] == [
        each[1:4] for each in sent.seats if each.level != HUMAN
    ]
    assert record.seats[seat].name == "Aina" and len({each.character for each in record.seats}) == rules.players


def test_a_code_holds_neither_the_seed_nor_the_hand_in_play():
    playing = next(match for match, _ in random_steps(Rules(), 1, calm=0.9) if len(match.past) == 2 and match.current)
    record = Record(playing, seed=1)
    assert run_of(record, 0, 9) == run_of(record.finished_hands._replace(seed=2), 0, 1)
    assert friends_match(run_of(record, 0, 1), PLAYER).seed != record.seed


def test_a_rival_of_the_tour_keeps_their_habit():
    blai = Sitter("Blai", "blai", "club", CHARACTERS["blai"].habit)
    code = write_code(run_of(Record(finished(Rules(2)), (PLAYER, blai)), 0, 0))
    assert friends_match(read_code(code), PLAYER).seats == (PLAYER, blai)
