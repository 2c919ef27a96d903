"""A view's signals, words and past hands, as the networks take them in."""

import numpy as np

from truc_game.ai.batch import told
from truc_game.ai.evidence.habits import habits
from truc_game.ai.evidence.trust import doubt
from truc_game.ai.exact.claims import ABOUT_THE_ENVIT, claims_of, fitting
from truc_game.ai.holdings import holdings, mask_of
from truc_game.ai.network.features import Hearsay, reading
from truc_game.rules.hand import Hand
from truc_game.rules.talk import UNSPOKEN, Talk
from truc_game.rules.teams import TEAMS, same_team
from truc_game.rules.view import SeatView

_USUAL_TRUST = 0.8  # that the others are taken to have


def hearsay(view: SeatView, moves: int | None = None) -> Hearsay:
    """One row: what the seat knows each seat to have heard, by now or before a move of the hand."""
    players, now = view.rules.players, len(view.hand.log) if moves is None else moves
    known = tuple(said for said in (*view.talk, *view.overheard) if said.at <= now)
    aloud = tuple(said for said in known if said.word not in UNSPOKEN and view.rules.open_table)
    heard, trust = np.zeros((1, players, players), np.int64), np.full((1, players), _USUAL_TRUST, np.float32)
    for speaker in {said.seat for said in known}:
        ours = same_team(speaker, view.seat)
        heard[0, :, speaker] = _told(view.hand, now, aloud, speaker, whole=False)
        listeners = list(view.team.seats(players)) if ours else [view.seat]
        heard[0, listeners, speaker] = _told(view.hand, now, known, speaker, whole=ours)
    if view.overheard:
        doubts = {seat: doubt(view, seat) for seat in {said.seat for said in view.overheard}}
        false = [doubts[seat].signals if word in UNSPOKEN else doubts[seat].words for _, seat, word in view.overheard]
        trust[0, view.seat] = 1 - np.mean(false)
    return Hearsay(heard, trust, reading(np.array([[habits(view.past, team) for team in TEAMS]])))


def _told(hand: Hand, moves: int, talk: tuple[Talk, ...], seat: int, whole: bool) -> int:
    """The bits that are true of every holding which fits a seat's claims, and the cards that it had laid."""
    claims = claims_of(hand, talk, seat, whole)
    if not claims:
        return 0
    table = holdings(hand.rules.deck)
    shown = mask_of(card for card in hand.rules.deck if (seat, card) in hand.log[:moves])
    options = np.flatnonzero(table.mask & shown == shown)
    of_cards = [claim for claim in claims if claim.word not in ABOUT_THE_ENVIT]
    of_envit = [claim for claim in reversed(claims) if claim.word in ABOUT_THE_ENVIT and not claim.implied]
    bits = told.of_cards(table.mask[fitting(of_cards, options)], shown) if of_cards else 0
    return bits | (told.of_envit(table.envit[fitting(of_envit, np.arange(len(table.envit)))]) if of_envit else 0)
