"""Draws a holding for each hidden seat, by its weights, with no card in two hands."""

import numpy as np

from truc_game.ai.arrays import Floats, Ints

# Set by judgement, for speed and memory.
_MOST_SEATS_APART = 3  # with more, nearly every deal would hold some card twice
_TRIES_PER_SAMPLE = 5
_FEWEST_KEPT = 5  # one in this many of the samples that were asked for
_AT_A_TIME = 16  # samples; with eight seats, all at once would take tens of megabytes
_LEAST_WEIGHT = 1e-12  # so that some holding can always be drawn


def draw_holdings(
    options: dict[int, Ints], weights: dict[int, Floats], masks: Ints, samples: int, rng: np.random.Generator
) -> dict[int, Ints]:
    """Each seat's holding in at most ``samples`` deals."""
    if not options:
        return {}
    if len(options) <= _MOST_SEATS_APART and (drawn := _draw_apart(options, weights, masks, samples, rng)):
        return drawn
    return _draw_in_turn(options, weights, masks, samples, rng)


def _draw_apart(
    options: dict[int, Ints], weights: dict[int, Floats], masks: Ints, samples: int, rng: np.random.Generator
) -> dict[int, Ints] | None:
    """Draw each seat's holding by itself, and keep the deals with no card twice. None if too few are left."""
    tries = samples * _TRIES_PER_SAMPLE if len(options) > 1 else samples
    drawn, used, fits = {}, np.zeros(tries, np.int64), np.ones(tries, bool)
    for seat, each in options.items():
        shares = weights[seat].cumsum()
        evenly = (np.arange(tries) + rng.random()) * (shares[-1] / tries)  # steadier than independent draws
        drawn[seat] = rng.permutation(each[np.minimum(shares.searchsorted(evenly), len(each) - 1)])
        fits &= used & masks[drawn[seat]] == 0
        used |= masks[drawn[seat]]
    kept = np.flatnonzero(fits)[:samples]
    return {seat: each[kept] for seat, each in drawn.items()} if len(kept) >= samples // _FEWEST_KEPT else None


def _draw_in_turn(
    options: dict[int, Ints], weights: dict[int, Floats], masks: Ints, samples: int, rng: np.random.Generator
) -> dict[int, Ints]:
    """Draw each seat's holding from the cards that are left, and then favour the deals that left good choices."""
    drawn, used, ease = {}, np.zeros(samples, np.int32), np.ones(samples)
    for seat, each in options.items():
        own, lots = masks[each].astype(np.int32), 1 - rng.random(samples)
        weight, picks = weights[seat] / weights[seat].max() + _LEAST_WEIGHT, np.zeros(samples, np.int64)
        room = np.empty((_AT_A_TIME, len(each)))
        for start in range(0, samples, _AT_A_TIME):
            rows = slice(start, start + _AT_A_TIME)
            free = used[rows, None] & own == 0
            shares = np.multiply(free, weight, out=room[: len(free)])
            shares.cumsum(axis=1, out=shares)
            picks[rows] = (shares < lots[rows, None] * shares[:, -1:]).sum(axis=1)
            ease[rows] *= shares[:, -1]
        drawn[seat] = each[picks]
        used |= own[picks]
    ease = np.sqrt(ease)  # tempered, or a few deals would stand for all
    kept = rng.choice(samples, samples, p=ease / ease.sum())
    return {seat: each[kept] for seat, each in drawn.items()}
