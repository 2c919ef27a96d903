"""The critic's further inputs. It sees the cards that matter most, in every hand."""

import numpy as np

from truc_game.ai.arrays import Ints, teams_of
from truc_game.ai.batch import cardsets, told
from truc_game.ai.batch.cardsets import STRENGTH
from truc_game.ai.batch.hands import LAST_STEP, Hands
from truc_game.ai.network.features import ENVITS, STRENGTHS, Hearsay, Rows, gauge


def cards_rows(hands: Hands, hearsay: Hearsay) -> Rows:
    rows, seat = hands.rows, hands.to_act
    seats = (seat + np.arange(hands.players)[:, None]) % hands.players
    held, envits, team = hands.held[rows, seats], hands.envits[rows, seats], teams_of(seat)
    ours, theirs = (STRENGTH[np.array(cardsets.best_three(np.bitwise_or.reduce(held[side::2])))] for side in range(2))
    yield from (gauge(strength, STRENGTHS[1:]) for strength in theirs[:2])
    yield np.sign(ours[:, None] - theirs[None]).reshape(-1, len(rows))
    yield np.sign(theirs - hands.best[rows, team]) * (hands.on_table > 0)
    yield gauge(envits[1::2].max(axis=0), ENVITS[2:])
    yield np.where(hands.envit_winner() == team, 1, -1)
    if hands.players > 2:
        yield from (gauge(strength, STRENGTHS[3:]) for strength in ours[:2])
        yield gauge(envits[::2].max(axis=0), ENVITS[4:])
        yield np.maximum(envits[[1, 2, -1]] - ENVITS[2], 0) / len(ENVITS)
        yield STRENGTH[np.array(cardsets.best_three(held[[1, 2, -1]])[:2])].reshape(-1, len(rows)) / len(STRENGTHS)
        yield np.sign(STRENGTH[cardsets.strongest(held[[1, 2, -1]])] - hands.best.max(axis=1))
        yield hearsay.heard[rows, seats[1], seats[-1]] & told.COMPLETE > 0


def ways_to_end(hands: Hands) -> list[tuple[Hands, Ints]]:
    """The hands as they would stand with other bets, each with a team to take the truc."""
    team = teams_of(hands.to_act)
    raised = hands._replace(truc_step=np.minimum(hands.truc_step + 1, LAST_STEP))
    refused = hands._replace(truc_step=hands.truc_step - (hands.truc_asked >= 0))
    falta = hands._replace(
        envit_worth=np.where(hands.envit_waits | (hands.envit_worth == 0), hands.falta, hands.envit_worth)
    )
    return [(hands, team), (hands, 1 - team), (raised, team), (raised, 1 - team), (refused, 1 - team), (falta, team)]
