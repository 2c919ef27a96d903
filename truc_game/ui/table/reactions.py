"""How the people at the table take what happens: their faces, their arms and their words.

It reads only the tableau and the comments, so no hidden card can show in it.
"""

import random
from collections.abc import Iterable
from typing import TypeVar

from truc_game.ai.belief.reputation import seen_bets
from truc_game.play.match.aftermath import Comment
from truc_game.play.match.voices import Occasion, Voices, recollections
from truc_game.rules.hand import Show
from truc_game.rules.moves import ENVIT_CALLS, call_of
from truc_game.rules.teams import Team, team_of
from truc_game.storage.settings import Settings
from truc_game.ui.render.figure import Arm, Mood
from truc_game.ui.table import pace
from truc_game.ui.table.tableau import Act, Bubble, Remark, Tableau
from truc_game.ui.table.timeline import Script

_Shown = TypeVar("_Shown", Act, Bubble)
_REMARK, _COMMENT = 2.8, 3.2  # seconds on the clock, at any speed: they have to be read
_REACTION = 1.6
_BIG_HAND = 3  # points, from which arms go up
_RECOLLECTION = 2.0  # seconds before the deal; the words stay for as long again
_FACES = {
    Occasion.SHOWS_BLUFF: (Mood.GLAD, Arm.CHEER),
    Occasion.SHOWS_STRENGTH: (Mood.SMUG, Arm.POINT),
    Occasion.FOOLED: (Mood.CROSS, Arm.DESPAIR),
    Occasion.GOOD_FOLD: (Mood.GLAD, Arm.SHRUG),
    Occasion.BRAVE_CALL: (Mood.SMUG, Arm.CHEER),
    Occasion.CARD_WASTED: (Mood.SAD, Arm.THINK),
    Occasion.PRAISES_BLUFF: (Mood.GLAD, Arm.CHEER),
    Occasion.PRAISES_FOLD: (Mood.GLAD, Arm.REST),
    Occasion.PRAISES_CALL: (Mood.GLAD, Arm.CHEER),
}


class Reactions:
    def __init__(self, table: Tableau, settings: Settings, voices: Voices | None) -> None:
        self._table, self._settings, self._voices = table, settings, voices
        self.pace = 1.0

    def act(self, seat: int, mood: Mood, gesture: Arm, seconds: float | None = _REACTION, leans: bool = False) -> None:
        self._for_a_while(self._table.acts, seat, Act(mood, gesture, leans, self._table.now), seconds)

    def speak(self, seat: int, bubble: Bubble, seconds: float | None = None) -> None:
        """With no ``seconds`` the words stay until they are taken down. A remark gives way to them."""
        table = self._table
        self._hush()
        bubble.since = table.now
        self._for_a_while(table.bubbles, seat, bubble, seconds)

    def remark(self, occasion: Occasion, seats: Iterable[int], seconds: float | None = _REMARK) -> None:
        """Perhaps one of these says something, if nobody is speaking already."""
        table = self._table
        if not (self._voices and self._settings.remarks) or any(
            isinstance(b.says, Remark) for b in table.bubbles.values()
        ):
            return
        silent = [seat for seat in seats if seat != table.seat and seat not in table.bubbles]
        if said := self._voices.remark(occasion, {seat: table.sitters[seat].character for seat in silent}):
            seat, line = said
            self.speak(seat, Bubble(Remark(line)), seconds and seconds * self.pace)

    def greet(self, rng: random.Random) -> Script:
        """The rival who remembers most of the player brings it up, and the deal waits for that."""
        table = self._table
        recalled = {seat: found for seat in table.others if (found := recollections(table.sitters[seat].memory))}
        if recalled:
            seat = max(recalled, key=lambda seat: (len(recalled[seat]), rng.random()))
            self.remark(recalled[seat][0], [seat], 2 * _RECOLLECTION)
            yield _RECOLLECTION * self.pace * bool(table.bubbles)
        else:
            self.remark(Occasion.GREETING, table.others)

    def comment(self, comments: list[Comment]) -> Script:
        """These matter more than any remark that is up, and two people may speak."""
        table = self._table
        said: dict[int, Bubble] = {}
        for occasion, seats in comments:
            others = [seat for seat in seats if seat != table.seat and seat not in said]
            for seat in others if occasion in _FACES else ():
                self.act(seat, *_FACES[occasion], _COMMENT * self.pace)
            speakers = {seat: table.sitters[seat].character for seat in others}
            if self._voices and self._settings.remarks and (remark := self._voices.remark(occasion, speakers)):
                said[remark[0]] = Bubble(Remark(remark[1]), since=table.now)
        if said:
            self._hush()
        for seat, bubble in said.items():
            self._for_a_while(table.bubbles, seat, bubble, _COMMENT * self.pace)
        yield 0

    def _hush(self) -> None:
        table = self._table
        table.bubbles = {seat: shown for seat, shown in table.bubbles.items() if not isinstance(shown.says, Remark)}

    def envits_shown(self, won: Show, lost: Show) -> None:
        hand = self._table.hand
        assert hand is not None
        bets = [bet for bet in seen_bets(hand) if bet.bluff and call_of(hand.log[bet.at][1]) in ENVIT_CALLS]
        bluffers = [bet.seat for bet in bets if team_of(bet.seat) is team_of(lost.seat)]
        self.act(won.seat, Mood.SMUG, Arm.POINT)
        if not bluffers:
            self.act(lost.seat, Mood.CROSS, Arm.REST)
            self.remark(Occasion.ENVIT_WON, [won.seat])
            self.remark(Occasion.ENVIT_LOST, [lost.seat])
            return
        for seat in self._seats(team_of(won.seat)):
            self.act(seat, Mood.SURPRISED, Arm.POINT, leans=True)
        for seat in bluffers:
            self.act(seat, Mood.GLAD, Arm.SHRUG)
        self.remark(Occasion.BLUFF_CAUGHT, bluffers)
        self.remark(Occasion.BLUFF_SEEN, self._seats(team_of(won.seat)))

    def hand_ended(self) -> None:
        account = self._table.account
        gains = {team: sum(scored.points for scored in account if scored.team is team) for team in Team}
        winner = max(Team, key=gains.__getitem__)
        lead = gains[winner] - gains[winner.rivals]
        if lead:
            self._rejoice(winner, lead >= _BIG_HAND, _REACTION)
            self.remark(Occasion.HAND_WON, self._seats(winner))
            self.remark(Occasion.HAND_LOST, self._seats(winner.rivals))

    def cama_won(self, team: Team, seconds: float) -> None:
        table = self._table
        self._rejoice(team, True, seconds)
        table.bubbles = {}
        if max(table.cames) == table.rules.cames:
            return  # the match's end has words of its own
        # The rivals speak, since at a table of two nobody else can.
        self.remark(Occasion.CAMA_LOST if team is table.team else Occasion.CAMA_WON, self._seats(table.team.rivals))

    def match_won(self, team: Team) -> None:
        self._rejoice(team, True, None)
        self.remark(
            Occasion.MATCH_LOST if team is self._table.team else Occasion.MATCH_WON,
            self._seats(self._table.team.rivals),
            None,
        )

    def _seats(self, team: Team) -> range:
        return team.seats(self._table.rules.players)

    def _rejoice(self, winner: Team, greatly: bool, seconds: float | None) -> None:
        for seat in self._seats(winner):
            self.act(seat, Mood.GLAD, Arm.CHEER if greatly else Arm.REST, seconds)
        for seat in self._seats(winner.rivals):
            self.act(seat, Mood.SAD, Arm.DESPAIR if greatly else Arm.REST, seconds)

    def _for_a_while(self, shown: dict[int, _Shown], seat: int, thing: _Shown, seconds: float | None) -> None:
        shown[seat] = thing
        self._table.timeline.meanwhile(self._take_down(seat, thing, seconds))

    def _take_down(self, seat: int, thing: Act | Bubble, seconds: float | None) -> Script:
        yield pace.APPEAR if seconds is None else seconds
        shown = self._table.acts if isinstance(thing, Act) else self._table.bubbles
        if seconds is not None and shown.get(seat) is thing:
            del shown[seat]
