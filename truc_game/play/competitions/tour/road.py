"""The player's way along the tour: the try at each stop, and the next match."""

from truc_game.formats.record import Record
from truc_game.play.competitions.lineups import seated_among
from truc_game.play.competitions.pairing import Pairing
from truc_game.play.competitions.tour.bracket import Bracket, fresh_bracket, latest_bracket, next_attempt
from truc_game.play.competitions.tour.stops import Stop, partners_by_choice, stop_of, tour
from truc_game.storage.career import Career
from truc_game.storage.saves import Slot
from truc_game.storage.settings import Settings


class Road:
    def __init__(self, career: Career, slot: Slot, settings: Settings) -> None:
        self._career, self._slot, self._settings = career, slot, settings

    @property
    def playing(self) -> Record | None:
        return self._slot.current

    @property
    def playing_at(self) -> Stop | None:
        return stop_of(self.playing) if self.playing else None

    def bracket(self, stop: Stop) -> Bracket:
        """The try that is under way, or else the last one, or else the first."""
        return latest_bracket(self._career, stop, self._settings.portrait, self.playing) or self._fresh(stop)

    def next_match(self, stop: Stop) -> Record | None:
        """The match in play, wherever that is, or else the next at a stop. None while the others hold it up."""
        bracket = self.bracket(stop)
        if bracket.players_round is None:
            bracket = self._fresh(stop)
        pairing = bracket.pairing(bracket.players_round, self._settings.strong_tour)
        if self.playing or pairing is None:
            return self.playing
        return pairing.record(seated_among(bracket.teams, self._settings.player))

    def waiting(self) -> Pairing | None:
        """A match without the player that a bracket lacks."""
        brackets = map(self.bracket, reversed(tour().stops))
        return next(
            filter(None, (each.pairing(each.others_round, self._settings.strong_tour) for each in brackets)), None
        )

    def _fresh(self, stop: Stop) -> Bracket:
        mates = partners_by_choice(self._career, self._settings)
        return fresh_bracket(stop, next_attempt(self._career, stop), mates, self._settings.portrait)
