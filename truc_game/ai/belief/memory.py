"""What a rival makes of their earlier matches with a person."""

from enum import Enum, auto
from functools import lru_cache

from truc_game.ai.situation import about_envit, envit_waits, replay
from truc_game.rules.hand import Hand
from truc_game.rules.moves import PASS, REFUSE
from truc_game.rules.view import Memory, SeatView

# Set by judgement.
REMEMBERED = 10  # bets, and answers
_FEWEST_ANSWERS, _FEWEST_HONEST_BETS = 5, 4  # for an opinion
_GIVES_WAY_FROM, _PAYS_UP_TO = 0.8, 0.3  # the share of answers that are refusals
_BLUFFER_FROM, _RECENT_BETS = 0.3, 3  # the share of seen bets that are bluffs; one among the last few is enough too


class Opinion(Enum):
    BLUFFS = auto()
    GIVES_WAY = auto()
    PAYS_TO_SEE = auto()
    HONEST = auto()


_BOLDNESS = {Opinion.GIVES_WAY: 3.0, Opinion.PAYS_TO_SEE: 0.3}  # multiplies how often a rival bluffs


@lru_cache(maxsize=512)
def refusals_in(hand: Hand, seat: int) -> tuple[bool, ...]:
    """For each of a seat's answers to a bet, whether it was a refusal. Moves that the game fills in are no answers."""
    asked = ((before, move) for before, mover, move in replay(hand) if mover == seat and before.waiting)
    return tuple(
        move is REFUSE
        for before, move in asked
        if move is not PASS and about_envit(before, move) == envit_waits(before) and not before.envit_decides_cama
    )


def opinions(memory: Memory) -> list[Opinion]:
    """The one most worth saying first."""
    bets, answers = memory.bluffs, memory.refusals
    answered = len(answers) >= _FEWEST_ANSWERS
    held = {
        Opinion.BLUFFS: any(bets[-_RECENT_BETS:]) or (any(bets) and sum(bets) >= _BLUFFER_FROM * len(bets)),
        Opinion.GIVES_WAY: answered and sum(answers) >= _GIVES_WAY_FROM * len(answers),
        Opinion.PAYS_TO_SEE: answered and sum(answers) <= _PAYS_UP_TO * len(answers),
        Opinion.HONEST: len(bets) >= _FEWEST_HONEST_BETS and not any(bets),
    }
    return [opinion for opinion in Opinion if held[opinion]]


def memory_about(view: SeatView, seat: int) -> Memory:
    """What is remembered of a seat: by the viewer if that is a rival of theirs, or else by the rival who knows most."""
    rivals = view.rules.rivals(seat)
    if not view.is_person(seat):
        return Memory()
    memories = (view.profile(rival).memory for rival in ([view.seat] if view.seat in rivals else rivals))
    return max(memories, key=lambda memory: len(memory.bluffs))


def boldness(view: SeatView, seat: int) -> float:
    """How many times as often a seat bluffs, for what it remembers. This match's answers push the old ones out."""
    remembered = view.profile(seat).memory.refusals
    person = next(filter(view.is_person, view.rules.rivals(seat)), None)
    if not remembered or person is None:
        return 1.0
    answers = (*remembered, *(refused for hand in view.past for refused in refusals_in(hand, person)))
    return next((_BOLDNESS[opinion] for opinion in opinions(Memory(refusals=answers[-REMEMBERED:]))), 1.0)
