"""Who may know each thing that is said or signalled. Views and events both ask here, and nothing else decides it."""

import random
from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from truc_game.rules.house import Rules
from truc_game.rules.talk import SIGNALS, UNSPOKEN, Talk, Word
from truc_game.rules.teams import Team, same_team, team_of

# The lots of an open table. docs/ai.md has what they were tuned for.
CATCHES_SIGNAL, CATCHES_FEINT = 0.25, 0.6  # a rival who is watching
TAKEN_IN = 0.1  # each teammate of whoever feints

Watching = tuple[int, ...]  # the rival that each seat watches; empty at a closed table


class Utterance(NamedTuple):
    """A word together with its secrets. Only the record and a review have these."""

    at: int  # how many moves of the hand came before it
    seat: int
    word: Word
    seen: tuple[int, ...] = ()  # the rivals who caught or heard it, and the teammates whom a feint took in
    feint: bool = False

    @property
    def caught_by(self) -> list[int]:
        return [seat for seat in self.seen if not same_team(seat, self.seat)]

    @property
    def taken_in(self) -> list[int]:
        return [seat for seat in self.seen if same_team(seat, self.seat)]


class Reach(Enum):
    """What an utterance is to a listener."""

    TEAMS_WORD = auto()
    TEAMS_FEINT = auto()
    RIVALS_WORD = auto()


class Heard(NamedTuple):
    """All that one seat knows of a hand's talk."""

    talk: tuple[Talk, ...] = ()
    overheard: tuple[Talk, ...] = ()
    feints: tuple[Talk, ...] = ()
    unshared: tuple[Talk, ...] = ()  # caught by this seat, and not yet passed on to its team


def reach(listener: int, said: Utterance) -> Reach | None:
    """None if the listener knows nothing of it, short of a warning."""
    if not same_team(listener, said.seat):
        return Reach.RIVALS_WORD if listener in said.seen else None
    return Reach.TEAMS_FEINT if said.feint and listener not in said.seen else Reach.TEAMS_WORD


def passed_on(talk: Sequence[Utterance], team: Team) -> list[int]:
    """The places in the talk of the rivals' signals that a team's warnings have made known to all its seats."""
    warnings = {said.seat: at for at, said in enumerate(talk) if said.word is Word.COMPTE and not said.feint}
    return [
        at
        for at, said in enumerate(talk)
        if said.word in SIGNALS and any(team_of(seat) is team and warnings.get(seat, 0) > at for seat in said.caught_by)
    ]


@lru_cache(maxsize=1024)  # every view of an open table asks again about each past hand
def heard_by(listener: int, talk: tuple[Utterance, ...]) -> Heard:
    known: dict[Reach, list[Talk]] = {way: [] for way in Reach}
    warned, unshared = passed_on(talk, team_of(listener)), []
    for at, said in enumerate(talk):
        if way := Reach.RIVALS_WORD if at in warned else reach(listener, said):
            known[way].append(Talk(*said[:3]))
        if listener in said.caught_by and said.word in SIGNALS and at not in warned:
            unshared.append(Talk(*said[:3]))
    overheard = _tidy(known[Reach.RIVALS_WORD])
    return Heard(tuple(known[Reach.TEAMS_WORD]), overheard, tuple(known[Reach.TEAMS_FEINT]), _tidy(unshared))


def news_for(listener: int, before: tuple[Utterance, ...], after: tuple[Utterance, ...]) -> tuple[Talk, ...]:
    """What a seat has learnt of its rivals between two moments of a hand."""
    learnt = Counter(heard_by(listener, after).overheard) - Counter(heard_by(listener, before).overheard)
    return tuple(learnt.elements())


def _tidy(overheard: list[Talk]) -> tuple[Talk, ...]:
    """Each run of signals as an honest player makes it, so that neither order nor repeats point to a feint."""
    tidy: list[Talk] = []
    for (at, seat, signals), run in groupby(overheard, lambda said: (said.at, said.seat, said.word in SIGNALS)):
        words = [said.word for said in run]
        if signals:
            words = [word for word in SIGNALS for _ in range(min(words.count(word), 3 if word is Word.THREE else 1))]
        tidy += [Talk(at, seat, word) for word in words]
    return tuple(tidy)


def usual_watching(rules: Rules) -> Watching:
    """Until they choose, players watch the next seat."""
    return tuple(rules.after(seat) for seat in range(rules.players)) if rules.open_table else ()


def watchers(watching: Watching, seat: int) -> list[int]:
    return [watcher for watcher, watched in enumerate(watching) if watched == seat]


def overhearers(rules: Rules, seat: int) -> tuple[int, ...]:
    """The rivals who hear what a seat says aloud."""
    return tuple(sorted(rules.rivals(seat))) if rules.open_table else ()


def with_witnesses(
    said: Utterance, rules: Rules, watching: Watching, earlier: Sequence[Utterance], lots: str
) -> Utterance:
    """An utterance with ``seen`` filled in. ``lots`` names the match and the hand."""
    if said.word not in UNSPOKEN:
        return said._replace(seen=overhearers(rules, said.seat))
    chances = dict.fromkeys(watchers(watching, said.seat), CATCHES_FEINT if said.feint else CATCHES_SIGNAL)
    if said.feint:
        chances |= dict.fromkeys(rules.teammates(said.seat), TAKEN_IN)
    # Each signal has lots of its own, so that making one changes the fate of no other.
    repeats = sum((other.seat, other.word, other.feint) == (said.seat, said.word, said.feint) for other in earlier)
    signal = f"{lots} {said.seat} {said.word} {said.feint} {repeats}"
    seen = [seat for seat in sorted(chances) if random.Random(f"eye {seat} {signal}").random() < chances[seat]]
    return said._replace(seen=tuple(seen))
