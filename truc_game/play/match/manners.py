"""How an AI behaves at a person's table: the person has the last word, and is told what helps."""

from collections.abc import Callable, Collection
from functools import partial
from typing import NamedTuple

from truc_game.ai.exact.claims import at_best
from truc_game.ai.players import levels
from truc_game.ai.players.characters import CHARACTERS
from truc_game.ai.players.quirks import QUIRKS
from truc_game.ai.policy import EVEN, TEMPERAMENTS, Temperament
from truc_game.ai.situation import envit_waits
from truc_game.ai.talk.advice import Answerer, advice, advice_for, with_the_last_word
from truc_game.ai.talk.company import Talker
from truc_game.formats.record import LEVELS, Sitter
from truc_game.rules.cards import THREE
from truc_game.rules.moves import ACCEPT, ENVIT_CALLS, PASS, REFUSE, Move, call_of
from truc_game.rules.talk import ENVIT_NUMBERS, Word
from truc_game.rules.view import SeatView

Complaint = Callable[[Exception], object]


class Reply(NamedTuple):
    move: Move
    advice: Word | None = None


def talker(sitter: Sitter, seed: int, report: Complaint) -> Talker:
    return Talker(partial(_move, sitter, seed, (), report), _temperament(sitter))


def choose_as(sitter: Sitter, view: SeatView, seed: int, barred: Collection[Move] = ()) -> Move:
    return levels.draw(
        levels.policy(sitter.level, view, seed, _temperament(sitter), barred, QUIRKS.get(sitter.habit)), seed
    )


def decide(
    sitter: Sitter,
    view: SeatView,
    player: int,
    seed: int,
    barred: Collection[Move],
    report: Complaint,
    trusted: bool = False,
) -> Reply:
    """A seat's move. A partner passes a question to the player, unless it is ``trusted`` and knows better."""
    answerer = partial(_move, sitter, seed, barred, report)
    if player not in view.hand.may_be_asked:
        move = answerer(view)
        return Reply(move, advice(view, answerer) if move is PASS and view.rules.open_table else None)
    move = answerer(with_the_last_word(view))
    opens_envit = view.hand.envit is None and call_of(move) in ENVIT_CALLS  # an accepted truc would bar it
    if opens_envit or (trusted and _knows_better(view, player, move, answerer)):
        return Reply(move)
    return Reply(PASS, advice_for(view, move))


def _knows_better(view: SeatView, player: int, answer: Move, answerer: Answerer) -> bool:
    """Whether the player has nothing to add, or the partner's own cards are enough. The cama is always the player's."""
    hand = view.hand
    if answer is ACCEPT and hand.stakes_cama(answer):
        return False
    if answer is REFUSE and hand.waiting and hand.waiting.before >= hand.lacks(view.team.rivals):
        return False
    if envit_waits(hand):
        said = {word for _, seat, word in view.talk if seat == player}
        told_all = not said.isdisjoint((Word.NO_TINC_ENVIT, *ENVIT_NUMBERS.values()))
    else:
        told_all = not hand.cards_left(player) or at_best(view, player) < THREE
    return told_all or (answer is not REFUSE and answerer(view) not in (PASS, REFUSE))


def _temperament(sitter: Sitter) -> Temperament:
    character = CHARACTERS.get(sitter.character)
    return TEMPERAMENTS[character.temperament] if character else EVEN


def _move(sitter: Sitter, seed: int, barred: Collection[Move], report: Complaint, view: SeatView) -> Move:
    """If the seat's level fails, the error is reported and a simpler one moves."""
    for level in reversed(LEVELS[: LEVELS.index(sitter.level) + 1]):
        try:
            move = choose_as(sitter._replace(level=level), view, seed, barred)
            if move not in view.legal:
                raise ValueError(f"{level} chose {move}, which is not legal")
        except Exception as error:
            report(error)
        else:
            return move
    return view.legal[0]
