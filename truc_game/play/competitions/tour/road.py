"""The player's way along the tour: the try at each stop, the partner, and the others' matches."""

from functools import partial

from truc_game.formats.kinds import Bout
from truc_game.formats.record import Record
from truc_game.play.background import Background
from truc_game.play.competitions.tour.bracket import (
    Bracket,
    fresh_bracket,
    latest_bracket,
    next_attempt,
    others_match,
    players_match,
)
from truc_game.play.competitions.tour.stops import Stop, partners, stop_of, tour
from truc_game.storage.career import CareerFile, Outcome
from truc_game.storage.saves import Slot
from truc_game.storage.settings import SettingsFile


class Road:
    def __init__(self, career: CareerFile, slot: Slot, settings: SettingsFile, background: Background) -> None:
        self._career, self._slot, self._settings, self._background = career, slot, settings, background
        self._others_playing = False

    @property
    def playing(self) -> Record | None:
        return self._slot.current

    @property
    def playing_at(self) -> Stop | None:
        return stop_of(self.playing) if self.playing else None

    @property
    def partners(self) -> list[str]:
        """Those who will play beside the player, the chosen one first."""
        settings = self._settings.now
        return sorted(partners(self._career.now, settings.portrait), key=lambda name: name != settings.partner)

    def change_partner(self, way: int) -> None:
        willing = partners(self._career.now, self._settings.now.portrait)
        self._settings.change(partner=willing[(willing.index(self.partners[0]) + way) % len(willing)])

    def bracket(self, stop: Stop) -> Bracket:
        """The try that is under way, or else the last one, or else the first."""
        return latest_bracket(self._career.now, stop, self._settings.now.portrait, self.playing) or self._fresh(stop)

    def next_match(self, stop: Stop) -> Record | None:
        """The match in play, wherever that is, or else the next at a stop. None while the others hold it up."""
        bracket = self.bracket(stop)
        if bracket.players_round is None:
            bracket = self._fresh(stop)
        return self.playing or players_match(bracket, self._settings.now.player)

    def play_others(self) -> None:
        """Play, in the background, each match without the player that a bracket is waiting for."""
        if self._others_playing:
            return
        for bracket in map(self.bracket, reversed(tour().stops)):
            if round := bracket.others_round:
                found: dict[Bout, Outcome] = {}
                self._others_playing = True
                self._background.start(others_match(bracket, round, found), partial(self._count, found))
                return

    def _fresh(self, stop: Stop) -> Bracket:
        return fresh_bracket(stop, next_attempt(self._career.now, stop), self.partners, self._settings.now.portrait)

    def _count(self, found: dict[Bout, Outcome]) -> None:
        self._career.now.bouts |= found
        self._career.save()
        self._others_playing = False
        self.play_others()
