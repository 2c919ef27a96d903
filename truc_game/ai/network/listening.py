"""A view's signals, words and past hands, as the network takes them in."""

import numpy as np

from truc_game.ai.batch import told
from truc_game.ai.inference.habits import habits
from truc_game.ai.inference.holdings import mask_of
from truc_game.ai.inference.trust import doubt
from truc_game.ai.network.features import Hearsay, reading
from truc_game.ai.situation import CLAIMS_ENVIT, best_on_table, hand_at, threes_signalled
from truc_game.rules.cards import CARDS, THREE
from truc_game.rules.hand import Hand
from truc_game.rules.talk import CARD_SIGNALS, ENVIT_NUMBERS, ENVIT_SIGNALS, UNSPOKEN, Talk, Word, signalled
from truc_game.rules.teams import TEAMS, same_team, team_of
from truc_game.rules.view import SeatView

_OF_CARDS = {word: mask_of([CARDS[name]]) for name, word in CARD_SIGNALS.items()}
_OF_CARDS |= {Word.THREE: told.THREE, Word.TWO: told.TWO, Word.CEC: told.CEC}
_OF_ENVIT = {word: int(told.EXACT_ENVIT[envit]) for envit, word in (*ENVIT_SIGNALS.items(), *ENVIT_NUMBERS.items())}
_OF_ENVIT |= dict.fromkeys(CLAIMS_ENVIT, told.HAS_ENVIT)
_OF_ENVIT |= {Word.NO_TINC_ENVIT: told.NO_ENVIT}
_OF_TRICK = {
    **dict.fromkeys((Word.VINE_A_MI, Word.TRUCA), told.GOOD_CARD),
    **dict.fromkeys((Word.A_TU, Word.NO_PUC), told.NO_TOP_CARD),
    Word.NO_TINC_RES: told.NO_TOP_CARD | told.NOTHING,
}
_USUAL_TRUST = 0.8  # that the others are taken to have


def hearsay(view: SeatView, moves: int | None = None) -> Hearsay:
    """One row: what the seat knows each seat to have heard, by now or before a move of the hand."""
    players, now = view.rules.players, len(view.hand.log) if moves is None else moves
    known = tuple(said for said in (*view.talk, *view.overheard) if said.at <= now)
    aloud = tuple(said for said in known if said.word not in UNSPOKEN and view.rules.open_table)
    heard, trust = np.zeros((1, players, players), np.int64), np.full((1, players), _USUAL_TRUST, np.float32)
    for speaker in {said.seat for said in known}:
        ours = same_team(speaker, view.seat)
        heard[0, :, speaker] = _told(view.hand, aloud, speaker, ours)
        listeners = list(view.team.seats(players)) if ours else [view.seat]
        heard[0, listeners, speaker] = _told(view.hand, known, speaker, ours)
    if view.overheard:
        doubts = {seat: doubt(view, seat) for seat in {said.seat for said in view.overheard}}
        false = [doubts[seat].signals if word in UNSPOKEN else doubts[seat].words for _, seat, word in view.overheard]
        trust[0, view.seat] = 1 - np.mean(false)
    return Hearsay(heard, trust, reading(np.array([[habits(view.past, team) for team in TEAMS]])))


def _told(hand: Hand, talk: tuple[Talk, ...], seat: int, teammate: bool) -> int:
    """A teammate who signals cards is taken to signal them all. Of two words that disagree, the later counts."""
    signals, of_envit, of_trick = signalled(talk, seat), 0, 0
    of_cards = sum({_OF_CARDS.get(signal, 0) for signal in signals})
    of_cards |= told.SECOND_THREE * (threes_signalled(hand, talk, seat) > 1)
    if of_cards & ~told.CEC:
        of_cards = of_cards & ~told.CEC | told.COMPLETE * teammate
    for at, _, word in (said for said in talk if said.seat == seat):
        if (claim := _OF_ENVIT.get(word, 0)) & ~of_envit:
            of_envit = claim
        if word in _OF_TRICK and _says_something(hand, Talk(at, seat, word)):
            shown = any(play.seat == seat and play.strength >= THREE for play in hand_at(hand, at).plays)
            of_trick = _OF_TRICK[word] | told.ANOTHER_GOOD_CARD * (shown and _OF_TRICK[word] == told.GOOD_CARD)
    return of_cards | of_envit | (0 if of_cards & told.COMPLETE else of_trick)


def _says_something(hand: Hand, said: Talk) -> bool:
    """To be unable to beat a top card denies no other."""
    modest = _OF_TRICK[said.word] == told.NO_TOP_CARD
    return not modest or best_on_table(hand_at(hand, said.at), team_of(said.seat))[1] <= THREE
