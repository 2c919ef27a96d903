"""Who sits where, and a new match for them."""

import random
from datetime import datetime

from truc_game.ai.players.characters import CHARACTERS
from truc_game.formats.kinds import DAYS_HANDS, Daily, Practice
from truc_game.formats.record import HUMAN, Record, Sitter, human_seat
from truc_game.play.match.ratings import rating_of
from truc_game.rules.house import MATCH_LENGTHS, Rules
from truc_game.rules.match import Match, Standing
from truc_game.rules.teams import same_team
from truc_game.rules.view import Memory
from truc_game.storage.settings import Setup

_USUAL_PARTNER, _USUAL_RIVAL = "expert", "club"

SEED_BITS = 40  # of a match's seed


def player_seat(record: Record) -> int:
    return human_seat(record.seats)


def seated(wanted: tuple[Sitter, ...], players: int, player: Sitter, seat: int = 0) -> tuple[Sitter, ...]:
    """A full table: whoever is wanted, where they can be had, and regulars in the other seats."""
    wanted = tuple(wanted[at] if at < len(wanted) else Sitter() for at in range(players))
    free = [character for character in CHARACTERS if character != player.character]
    chosen = {seat: player.character}
    for at, sitter in enumerate(wanted):
        if at != seat and sitter.character in free:
            chosen[at] = free.pop(free.index(sitter.character))
    seats = []
    for at, sitter in enumerate(wanted):
        character = chosen.get(at) or free.pop(0)
        name = sitter.name if sitter.name and at in chosen else CHARACTERS[character].name
        usual = _USUAL_PARTNER if same_team(at, seat) else _USUAL_RIVAL
        level = usual if sitter.level == HUMAN else sitter.level
        seats.append(player if at == seat else sitter._replace(name=name, character=character, level=level))
    return tuple(seats)


def ready(record: Record, player: Sitter, seed: int) -> Record:
    """A record with all that a table needs. One typed by hand may have no seats and no seed."""
    seat = player_seat(record)
    if record.seats and record.seats[seat].character in CHARACTERS:
        player = record.seats[seat]._replace(level=HUMAN)
    seats = seated(record.seats, record.match.rules.players, player, seat)
    signals = record.signals or _must_signal(record.match.rules)
    if isinstance(record.kind, Daily) and not record.over:  # one stored with fewer cames could end early
        record = record._replace(match=record.match.played_to(DAYS_HANDS))
    return record._replace(seats=seats, seed=seed if record.seed is None else record.seed, signals=signals)


def _must_signal(rules: Rules) -> bool:
    """An open table is nothing without signals, but two players have nobody to signal to."""
    return rules.open_table and rules.players > 2


def _now() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")


def practice_line(record: Record, position: Match, player: Sitter) -> Record:
    """A match of its own, in which the player goes on from one of a record's positions."""
    taken_over = len(position.past) + 1, len(position.current.moves) + 1 if position.current else 1
    if position.rules.cames > max(MATCH_LENGTHS) > max(position.cames):  # only a day's deals are that long
        position = position.played_to(max(MATCH_LENGTHS))
    strangers = tuple(sitter._replace(memory=Memory()) for sitter in record.seats)
    return Record(
        position,
        seated(strangers, position.rules.players, player, player_seat(record)),
        record.seed if record.over else None,  # or it would show the cards still to come
        record.signals,
        started=_now(),
        kind=Practice(taken_over),
        watch=record.watch,
        helped=False,
    )


def new_record(setup: Setup, player: Sitter, seed: int) -> Record:
    rules = setup.rules
    dealer = random.Random(f"lot {seed}").randrange(rules.players)
    seats = seated(setup.seats, rules.players, player)
    seats = tuple(sitter._replace(rating=rating_of(sitter, rules.players)) for sitter in seats)
    signals = (setup.signals and rules.players > 2) or _must_signal(rules)
    return Record(Match.begin(rules, Standing(dealer)), seats, seed, signals, started=_now(), helped=False)
