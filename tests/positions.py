"""Readable positions, and random ones."""

import json
import random
from itertools import product

from truc_game.formats.record import Record, read_record, write_record
from truc_game.rules.cards import deck
from truc_game.rules.hearing import passed_on, reach
from truc_game.rules.house import SWITCHES, TABLE_SIZES, Rules
from truc_game.rules.match import Match, Standing, shuffled_deal
from truc_game.rules.moves import ACCEPT, FaceDown, card_of
from truc_game.rules.talk import RETORTS, SIGNALS, Word
from truc_game.rules.teams import team_of

TWO = "1e 1b 4c / 7c 6c 5o"
FOUR = "1e 7o 4c / 3c 6b 5b / 3o 5e 4e / 7c 6c 4b"
EVERY_MIX = [
    Rules(players, 24, 2, *switches)
    for players, switches in product(TABLE_SIZES, product((False, True), repeat=len(SWITCHES)))
]
_WORDS = [word for word in Word if word not in RETORTS]
# Fewer, for slower tests. Any two switches still meet in all four ways at each size of table.
_LENGTHS = ((24, 2), (18, 1), (18, 3))
HOUSES = [
    Rules(players, *_LENGTHS[row % 3], *(bool((row & column).bit_count() % 2) for column in (1, 2, 4, 8, 13, 6, 11)))
    for players, row in product(TABLE_SIZES, range(24))
]


def fields(deal=TWO, moves="", dealer=None, score=(0, 0), cames=(0, 0), talk=(), **rules):
    """A one-hand record. Seat 0 is the mà unless a dealer is named."""
    cards = [own.split() for own in deal.split("/")]
    hand = {"deal": cards, "moves": moves.split(), **({"talk": list(talk)} if talk else {})}
    dealer = len(cards) - 1 if dealer is None else dealer
    record = {"format": 1, "players": len(cards), "dealer": dealer, "score": list(score), "cames": list(cames)}
    return {**record, **({"rules": rules} if rules else {}), "hands": [hand]}


def position(*args, **kwargs):
    return read_record(json.dumps(fields(*args, **kwargs)).encode()).match


def to_act(*args, **kwargs):
    match = position(*args, **kwargs)
    return match.view(match.to_act)


def random_steps(rules, seed, calm=0.0, talk=False):
    """Each step of a random match: the match and its events. ``calm`` is the share of plain cards and acceptances."""
    rng = random.Random(seed)
    score = (rng.randrange(rules.cama), rng.randrange(rules.cama))
    match = Match.begin(rules, Standing(rng.randrange(rules.players), score))
    while match.winner is None:
        if match.current is None:
            match, events = match.deal(shuffled_deal(rules, rng))
            if rules.open_table:
                match, _ = match.watch(tuple(rng.choice(rules.rivals(seat)) for seat in range(rules.players)))
        elif talk and rng.random() < 0.3:
            seat, word = rng.randrange(rules.players), rng.choice(_WORDS)
            feint = word in SIGNALS and match.view(seat).may_feint and rng.random() < 0.5
            match, events = match.say(seat, word, seed, feint)
        else:
            quiet = [move for move in match.legal if move in deck(twos=True) or move is ACCEPT]
            match, events = match.play(rng.choice(quiet if rng.random() < calm else match.legal))
        yield match, events


def random_positions(rules, count, seed=0, talk=False):
    """Positions in which someone has a choice."""
    for match_seed in range(seed * 10_000, seed * 10_000 + 9_999):
        for match, _ in random_steps(rules, match_seed, calm=0.72, talk=talk):
            if len(match.legal) > 1:
                yield match
                count -= 1
                if not count:
                    return


def finished(rules=None, seed=1):
    *_, (match, _) = random_steps(rules or Rules(), seed, calm=0.8)
    return match


def dealt_afresh(match, seat, rng):
    """The same position for a seat, with every card that it has not seen dealt anew."""
    hand, unseen = match.current, list(match.view(seat).unseen)
    shuffled = rng.sample(unseen, len(unseen))
    if match.rules.play_off and hand.public.taken[:1] == [None]:  # the cards laid then say how strong the rest can be
        shuffled.sort(key=lambda card: -card.strength)
    swap = dict(zip(unseen, shuffled, strict=True))
    moves = [FaceDown(swap.get(move.card, move.card)) if isinstance(move, FaceDown) else move for move in hand.moves]
    deal = tuple(tuple(swap.get(card, card) for card in cards) for cards in hand.deal)
    laid = {card_of(move) for move in moves}
    held = tuple(tuple(card for card in cards if card not in laid) for cards in deal)
    warned = passed_on(hand.talk, team_of(seat))
    own_talk = tuple(said for at, said in enumerate(hand.talk) if reach(seat, said) or at in warned)
    other = match._replace(current=hand._replace(deal=deal, held=held, moves=tuple(moves), talk=own_talk))
    return read_record(write_record(Record(other))).match
