"""The day's deals: eight hands that the date alone decides, and the master's play of the same ones."""

import random
from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from truc_game.ai.players.levels import choose
from truc_game.formats.kinds import Daily
from truc_game.formats.record import Record, Sitter
from truc_game.play.at_once import AtOnce
from truc_game.play.competitions.lineups import seated_among
from truc_game.play.competitions.set_deals import open_ended
from truc_game.play.history.results import points_by_hand
from truc_game.play.match.seating import SEED_BITS, new_record, ready
from truc_game.play.match.session import Session
from truc_game.rules.house import Rules
from truc_game.rules.match import Match
from truc_game.rules.moves import Move
from truc_game.storage.settings import Setup

_TABLE = Setup(open_ended(Rules()), tuple(Sitter("", name, "expert") for name in ("", "batiste", "amparo", "consol")))


Parted = dict[tuple[int, int | None], Move]  # the master's other moves, by hand and by the moves before them


class Benchmark(NamedTuple):
    """The master's play of one hand, from the score and the company's mood that the player had at its deal."""

    points: int
    parted_at: int | None  # the first move that differs
    move: Move | None  # the master's there, if it was the player's word


def days_match(day: date, player: Sitter) -> Record:
    """The company has the same temperaments whoever the player looks like, so that the day is the same for all."""
    record = new_record(_TABLE, Sitter(), random.Random(f"day {day}").getrandbits(SEED_BITS))
    company = record.seats[1:]
    player = seated_among([tuple(sitter.character for sitter in company)], player)
    return record._replace(seats=(player, *company), kind=Daily(day))


def benchmarks(record: Record, found: list[Benchmark]) -> Iterator[None]:
    """Add one to ``found`` for each finished hand, a move at each step."""
    record = ready(record, Sitter(), 0)
    before = Match.begin(record.match.rules, record.match.opening)
    for hand in record.match.past:
        so_far = record._replace(match=before, resigned=None, agreed=())
        session = Session(so_far, AtOnce(), lambda _: None, lambda *_: None)
        session.deal(hand.deal)
        session.signal_for_player()
        while session.match.current:
            if session.match.to_act == session.seat:
                session.play(choose("master", session.view, session.seed()))
            else:
                session.play(*session.think().result())
            yield
        masters = session.match.past[-1]
        pairs = enumerate(zip(hand.moves, masters.moves, strict=False))
        at = next((at for at, (own, other) in pairs if own != other), None)
        move = masters.moves[at] if at is not None and masters.public.log[at][0] == session.seat else None
        found.append(Benchmark(points_by_hand(session.match, session.seat)[-1], at, move))
        before = before.after_hand(hand)
