"""The game of faces: a few signals to read, those that the player knows least coming most often."""

import random

from truc_game.play.practice.learner import Learner
from truc_game.play.practice.mastery import Mastery, mastery
from truc_game.rules.talk import SIGNALS, Word
from truc_game.storage.progress import Progress

ROUNDS, _CHOICES = 12, 4
_SIGNALS = [signal for signal in SIGNALS if signal is not Word.TWO]  # the usual deck has no twos
_SLIPS_FOR_A_STAR = 2


def _skill(signal: Word) -> str:
    return f"signal:{signal}"


def knows(progress: Progress, signal: Word) -> Mastery:
    return mastery(progress, _skill(signal))


class FacesGame:
    def __init__(self, learner: Learner, rng: random.Random) -> None:
        self._learner, self._rng = learner, rng
        self.results: list[bool] = []
        self.signal = Word.TWO
        self.go_on()

    @property
    def over(self) -> bool:
        return len(self.results) == ROUNDS

    @property
    def stars(self) -> int:
        return max(3 - self.results.count(False) // _SLIPS_FOR_A_STAR, 1)

    def go_on(self) -> None:
        """One that has never been met is shown with its meaning."""
        progress = self._learner.progress
        others = [signal for signal in _SIGNALS if signal is not self.signal]
        (self.signal,) = self._rng.choices(others, [(len(Mastery) - knows(progress, each)) ** 3 for each in others])
        wrong = self._rng.sample([signal for signal in _SIGNALS if signal is not self.signal], _CHOICES - 1)
        self.choices = sorted([self.signal, *wrong], key=SIGNALS.index)
        self.is_new = knows(progress, self.signal) is Mastery.UNMET
        self.given: Word | None = None

    def answer(self, word: Word) -> None:
        self.given = word
        self.results.append(word is self.signal)
        self._learner.practise(_skill(self.signal), None if self.is_new else word is self.signal)
