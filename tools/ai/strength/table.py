"""A person's table as the game seats and runs it, with someone standing in for the person."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from tools.ai.strength.luck import Turn
from truc_game.ai.arena.sides import policy_of
from truc_game.ai.players import levels
from truc_game.ai.policy import EVEN, TEMPERAMENTS, Policy
from truc_game.coach.profiles import profiles_of
from truc_game.formats.record import Record, Sitter
from truc_game.play.match.seating import new_record
from truc_game.play.match.session import Session
from truc_game.rules.house import Rules
from truc_game.rules.talk import Word
from truc_game.rules.teams import same_team
from truc_game.rules.view import SeatView
from truc_game.storage.settings import Settings, Setup

PERSONS_SEAT = 0
_USUAL_RULES = Rules()


class Moment(NamedTuple):
    view: SeatView  # of the seat whose word it is
    turn: Turn  # of a partner's policy, only the move that it drew is known
    advice: Word | None = None  # a partner's, with a pass
    told: Word | None = None  # by the person, before a partner's answer


def default_table(seed: int, rivals: str = "", partner: str = "", rules: Rules = _USUAL_RULES) -> Record:
    """A new match as the game first offers it, or with other levels. A yardstick among the rivals is a stranger."""
    record = new_record(Setup(rules), Sitter(character=Settings().portrait), seed)
    seats = list(record.seats)
    for seat, sitter in enumerate(seats):
        if seat != PERSONS_SEAT and (name := partner if same_team(seat, PERSONS_SEAT) else rivals):
            seats[seat] = sitter._replace(level=name) if name in levels.LEVELS else Sitter(level=name)
    return record._replace(seats=tuple(seats))


def as_expert(view: SeatView, seed: int) -> Policy:
    return levels.policy("expert", view, seed)


def hands_at(record: Record, person: Callable[[SeatView, int], Policy]) -> Iterator[list[Moment]]:
    """Each hand of the match. The person signals, and allows whatever the partner asks."""
    with ThreadPoolExecutor(1) as thinker:
        session = Session(record, thinker, save=lambda record: None, report=_raise)
        while not session.record.over:
            session.deal()
            session.signal_for_player()
            moments = []
            while session.match.current:
                moments.append(moment := _decided(session, person))
                session.play(moment.turn.move, moment.advice, moment.told)
                session.warn()
                if session.match.current and session.view.hand.envit_decides_cama:
                    session.skip_to_showdown()
            yield moments


def _decided(session: Session, person: Callable[[SeatView, int], Policy]) -> Moment:
    match, seed = session.match, session.seed()
    assert match.to_act is not None
    view = match.view(match.to_act, profiles_of(session.record))
    level, temperament, *_ = view.profile(view.seat)
    if view.seat == PERSONS_SEAT:
        policy = person(view, seed)
    elif view.team is session.team:
        move, advice, told = session.think().result()
        return Moment(view, Turn(match, {move: 1.0}, move), advice, told)
    elif level in levels.LEVELS:
        policy = levels.policy(level, view, seed, TEMPERAMENTS.get(temperament, EVEN))
    else:
        policy = policy_of(level, view, seed)
    return Moment(view, Turn(match, policy, levels.draw(policy, seed)))


def _raise(error: BaseException, record: Record) -> None:
    raise error
