"""``truc advise``: what a level does in the seat whose word it is."""

from zlib import crc32

from truc_game.ai.players.levels import draw, policy
from truc_game.coach.profiles import profiles_of
from truc_game.commands.records import Answer
from truc_game.formats.jsontext import Fault, FileError
from truc_game.formats.record import Record
from truc_game.rules.view import SeatView


def advice(record: Record, level: str, seed: int) -> Answer:
    seat = record.match.to_act
    if seat is None or record.over:
        raise FileError(("hands",), Fault.NOBODY_TO_ACT)
    view = record.match.view(seat, profiles_of(record))
    chances = policy(level, view, seed)
    likeliest = sorted(chances, key=lambda move: (-chances[move], str(move)))
    return {
        "move": str(draw(chances, _lot(view, seed))),
        "policy": {str(move): round(chances[move], 9) for move in likeliest},
    }


def _lot(view: SeatView, seed: int) -> int:
    """Each position of a stream needs its own, or a script that plays by the moves would not follow the policies."""
    seen = seed, view.seat, sorted(view.dealt), view.cames, len(view.past), view.hand.score, view.talk, view.overheard
    return crc32(repr((seen, [str(move) for _, move in view.hand.log])).encode())
