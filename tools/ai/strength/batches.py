"""Hands and whole matches among the model's kinds of player, many at a time."""

from collections.abc import Callable, Sequence

import numpy as np

from tools.ai.training.tables import deal
from truc_game.ai.arrays import Bools, Floats, Ints, drawn, teams_of
from truc_game.ai.batch import told
from truc_game.ai.batch.cardsets import DECK
from truc_game.ai.batch.habits import SHOWS, occasions
from truc_game.ai.batch.hands import WITH_TWOS, Hands
from truc_game.ai.evidence import habits
from truc_game.ai.model.acting import act
from truc_game.ai.model.kinds import Kind, Kinds
from truc_game.ai.network.features import Hearsay, reading
from truc_game.ai.network.weights import weights_for
from truc_game.rules.house import CAMA_LENGTHS, SWITCHES, Rules

# A policy by hand and action. The last argument is the side of whoever has the word: 0 for the first.
Acting = Callable[[Hands, Bools, Hearsay, Ints], Floats]

_USUAL_TRUST = 0.8


def seated(first: Sequence[Kind], second: Sequence[Kind]) -> Acting:
    """Each side's kinds take its seats in turn."""
    kinds, sizes = Kinds.of([*first, *second]), np.array([len(first), len(second)])

    def acting(hands: Hands, legal: Bools, heard: Hearsay, side: Ints) -> Floats:
        which = side * len(first) + hands.to_act // 2 % sizes[side]
        return act(hands, legal, heard, kinds.only(which), weights_for(hands.players))

    return acting


def signalled(dealt: Ints, envits: Ints, readings: Floats) -> Hearsay:
    """Teammates have made their true signals, and the rivals have caught none. ``readings`` are the teams' habits."""
    players = dealt.shape[1]
    teams = teams_of(np.arange(players))
    heard = told.true_signals(dealt, envits)[:, None] * (teams[:, None] == teams) * (players > 2)
    return Hearsay(heard, np.full(dealt.shape, _USUAL_TRUST, np.float32), readings)


def played_out(
    hands: Hands, heard: Hearsay, acting: Acting, first_team: Ints, twins: Ints, rng: np.random.Generator
) -> tuple[Hands, Bools]:
    """The hands once they have ended, and by hand, team and habit whether there was an occasion and it was taken.

    ``first_team`` is the team that the first side plays in each hand. Hands with the same number in ``twins`` draw the
    same lots.
    """
    rows, ended = hands.rows, Hands._make(field.copy() for field in hands)
    shown = np.zeros((2, len(rows), 2, len(habits.Habit)), bool)
    while True:
        over, going = np.flatnonzero(hands.winner >= 0), np.flatnonzero(hands.winner < 0)
        if len(over):
            for whole, part in zip(ended, hands.only(over), strict=True):
                whole[rows[over]] = part
            hands, heard, rows = hands.only(going), heard.only(going), rows[going]
        if not len(rows):
            return ended, shown
        legal, team = hands.legal(), teams_of(hands.to_act)
        policy = acting(hands, legal, heard, team ^ first_team[rows])
        action, there = drawn(policy, rng.random(twins.max() + 1)[twins[rows]]), occasions(hands, legal)
        shown[0, rows, team] |= there
        shown[1, rows, team] |= there & SHOWS.T[action]
        hands = hands.after(action)


def duplicates(rules: Rules, acting: Acting, pairs: int, rng: np.random.Generator) -> Floats:
    """The first side's share of each pair of matches, which have the same deals and lots with the sides changed."""
    house = np.tile([getattr(rules, name) for name in SWITCHES], (pairs, 1))
    house[:, WITH_TWOS] = rules.deck == DECK
    first_team, pair = np.divmod(np.arange(2 * pairs), pairs)
    ma, lacks = pair % rules.players, np.full((2 * pairs, 2), rules.cama)
    cames, rates, won = np.zeros_like(lacks), np.tile(habits.STRANGER, (2 * pairs, 2, 1, 1)), np.zeros(pairs)
    while len(pair):
        held, envits = (part[pair] for part in deal(house, rules.players, rng))
        hands = Hands.dealt(np.full_like(ma, CAMA_LENGTHS.index(rules.cama)), house[pair], ma, lacks, held, envits)
        ended, shown = played_out(hands, signalled(held, envits, reading(rates)), acting, first_team, pair, rng)
        lacks = ended.lacks_after(ended.winner, ended.envit_winner())
        cames += lacks == 0
        lacks[lacks.min(axis=1) == 0] = rules.cama
        np.add.at(won, pair, cames[hands.rows, first_team] == rules.cames)
        going = cames.max(axis=1) < rules.cames
        rates, ma = habits.updated(rates, *shown)[going], (ma[going] + 1) % rules.players
        pair, first_team, lacks, cames = pair[going], first_team[going], lacks[going], cames[going]
    return won / 2
