"""The same cards for a friend: a run of hands taken from a record, and the match in which it is played again."""

import random

from truc_game.ai.players.characters import CHARACTERS
from truc_game.formats.code import Regular, Run, write_code
from truc_game.formats.kinds import Challenge
from truc_game.formats.record import Record, Sitter
from truc_game.play.competitions.lineups import seated_among
from truc_game.play.competitions.set_deals import open_ended
from truc_game.play.history.results import points_by_hand
from truc_game.play.match.seating import SEED_BITS, new_record, player_seat, seated
from truc_game.rules.house import Rules
from truc_game.rules.match import Match, Standing
from truc_game.storage.settings import Setup


def run_of(record: Record, first: int, last: int) -> Run:
    """From one finished hand to another, both counted from 0. The hand in play is never among them."""
    match, seat, chosen = record.match, player_seat(record), slice(first, last + 1)
    hands = match.past[chosen]
    start = hands[0].public.start()
    seats = seated(record.seats, match.rules.players, record.seats[seat] if record.seats else Sitter(), seat)
    company = (Regular(each.character, each.level, bool(each.habit)) for at, each in enumerate(seats) if at != seat)
    return Run(
        match.rules._replace(cames=Rules().cames),
        seat,
        Standing(start.dealer, start.score),
        tuple(company),
        record.signals,
        Challenge(tuple(hand.deal for hand in hands), points_by_hand(match, seat)[chosen]),
    )


def friends_match(run: Run, player: Sitter) -> Record:
    """The AIs' lots come from the code, so they are the same for all who are given it."""
    rules, seed = open_ended(run.rules), random.Random(write_code(run)).getrandbits(SEED_BITS)
    company = [_sitter(regular) for regular in run.company]
    player = seated_among([tuple(sitter.character for sitter in company)], player)
    seats = seated((*company[: run.seat], player, *company[run.seat :]), rules.players, player, run.seat)
    record = new_record(Setup(rules, signals=run.signals), player, seed)
    return record._replace(match=Match.begin(rules, run.opening), seats=seats, kind=run.hands)


def both_results(record: Record) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """The player's points and the friend's, in each hand that both have played."""
    assert isinstance(record.kind, Challenge)
    own, theirs = points_by_hand(record.match, player_seat(record)), record.kind.points
    return own[: len(theirs)], theirs[: len(own)]


def _sitter(regular: Regular) -> Sitter:
    known = CHARACTERS.get(regular.character)
    return Sitter("", regular.character, regular.level, known.habit if known and regular.has_habit else "")
