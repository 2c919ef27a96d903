"""Calls, answers, signals and talk."""

from collections.abc import Callable

from truc_game.play.match.voices import Occasion
from truc_game.rules.events import Feinted, Hearsay
from truc_game.rules.hearing import Utterance
from truc_game.rules.moves import ACCEPT, ENVIT_CALLS, FALTA, FOLD, JOC_FORA, PASS, REFUSE, Bid, Call, call_of
from truc_game.rules.talk import ADVICE, QUESTIONS, SIGNALS, Word
from truc_game.ui.render.figure import Arm, Mood
from truc_game.ui.sound.files import Cue
from truc_game.ui.table import pace
from truc_game.ui.table.reactions import Reactions
from truc_game.ui.table.scripts import Sound
from truc_game.ui.table.tableau import HEAVIEST, Banner, Bubble, Tableau, weight_of
from truc_game.ui.table.timeline import Script

_ANSWERS: dict[Call | Bid, tuple[Cue, Arm]] = {
    ACCEPT: (Cue.ACCEPT, Arm.SLAP),
    REFUSE: (Cue.REFUSE, Arm.SHRUG),
    FOLD: (Cue.REFUSE, Arm.SHRUG),
    PASS: (Cue.SIGNAL, Arm.SHRUG),
}
_ON_A_BET = (*QUESTIONS, *ADVICE, Word.WOULD_OPEN, Word.WOULD_NOT_OPEN)
_MOUTH_OPEN = 0.7  # seconds


class WordScripts:
    def __init__(self, table: Tableau, reactions: Reactions, sound: Sound) -> None:
        self._table, self._reactions, self._sound = table, reactions, sound

    def call(self, seat: int, call: Call | Bid, advice: Word | None) -> Script:
        table = self._table
        assert table.hand is not None
        if call is not PASS:  # whatever led up to this has been answered
            self._take_down(lambda bubble: isinstance(bubble.says, Call | Bid) or bubble.says in _ON_A_BET)
        yield from self._answer(seat, call, advice) if call in _ANSWERS else self._bet(seat, call)

    def _bet(self, seat: int, call: Call | Bid) -> Script:
        table = self._table
        assert table.hand is not None
        weight = weight_of(table.hand.worth(call), table.rules)
        table.hand, table.last_bet = table.hand.after(call), table.now
        self._reactions.speak(seat, Bubble(call, weight), pace.BUBBLE if seat == table.seat else None)
        self._reactions.act(
            seat, Mood.SHOUTING, Arm.POINT, _MOUTH_OPEN + weight * pace.CALL_FOR_EACH_WEIGHT, leans=True
        )
        self._sound(Cue.ENVIT if call_of(call) in ENVIT_CALLS else Cue.TRUC, weight, seat)
        if call not in (FALTA, JOC_FORA):
            yield pace.CALL + weight * pace.CALL_FOR_EACH_WEIGHT
            return
        table.banner = Banner(Call(call), table.now)
        for other in table.others:
            if other != seat:
                self._reactions.act(other, Mood.SURPRISED, Arm.REST, pace.BET_BANNER)
        yield pace.BET_BANNER
        table.banner = None

    def _answer(self, seat: int, call: Call | Bid, advice: Word | None) -> Script:
        table, (cue, gesture) = self._table, _ANSWERS[call]
        assert table.hand is not None
        bet = table.hand.waiting
        hand = table.hand = table.hand.after(call)
        if hand.ending:
            self.trick_ended()
        self._reactions.speak(seat, Bubble(call, advice=advice), None if advice else pace.BUBBLE)
        self._reactions.act(seat, Mood.SPEAKING, gesture, _MOUTH_OPEN)
        self._sound(cue, seat=seat)
        yield pace.PASS if call is PASS else pace.ANSWER
        if bet is None or call is PASS:
            return
        if (truc := hand.waiting) and truc.caller not in (seat, table.seat):  # it is asked again, after the envit
            self._reactions.speak(truc.caller, Bubble(truc.call, weight_of(truc.worth, table.rules)))
        elif call is REFUSE:
            self._reactions.act(bet.caller, Mood.SMUG, Arm.REST)
            self._reactions.remark(Occasion.SCARED_OFF, [bet.caller])
        elif weight_of(bet.worth, table.rules) == HEAVIEST:
            self._reactions.remark(Occasion.CAMA_STAKED, table.others)

    def note(self, said: Hearsay) -> Script:
        table = self._table
        assert table.hand is not None
        table.talk.append(Utterance(len(table.hand.log), said.seat, said.word, feint=isinstance(said, Feinted)))
        yield 0

    def say(self, said: Hearsay) -> Script:
        table, seat, word = self._table, said.seat, said.word
        yield from self.note(said)
        if word in SIGNALS:
            table.unmade.add(len(table.talk) - 1)
            table.timeline.then(self._signal(len(table.talk) - 1), track=seat)
            return
        to_the_player = seat != table.seat and table.is_ours(seat)
        if seat == table.seat:
            self._take_down(lambda bubble: bubble.says in QUESTIONS)
        seconds: float | None = pace.BUBBLE if seat == table.seat else pace.OVERHEARD
        if to_the_player and word is not Word.COMPTE:  # what a warning tells stays beside the rival
            seconds = None
        self._reactions.speak(seat, Bubble(word), seconds)
        self._reactions.act(seat, Mood.SPEAKING, Arm.REST, _MOUTH_OPEN)
        self._sound(Cue.SIGNAL, seat=seat)
        yield 0 if to_the_player or word is Word.COMPTE else pace.WORD

    def _signal(self, index: int) -> Script:
        """Each seat has a track of its own for these, so play goes on while they are made."""
        table = self._table
        made = table.signalling[table.talk[index].seat] = table.talk[index]
        table.unmade.discard(index)
        self._sound(Cue.SIGNAL, seat=made.seat)
        yield pace.OWN_SIGNAL if made.seat == table.seat else pace.SIGNAL if table.is_ours(made.seat) else pace.CAUGHT
        table.signalling.pop(made.seat, None)
        yield pace.BETWEEN_SIGNALS

    def card_laid(self, seat: int) -> None:
        """What a partner said was for the player's choice of card."""
        if seat == self._table.seat:
            self.trick_ended()

    def trick_ended(self) -> None:
        self._take_down(lambda bubble: isinstance(bubble.says, Word))

    def _take_down(self, done_with: Callable[[Bubble], bool]) -> None:
        self._table.bubbles = {seat: bubble for seat, bubble in self._table.bubbles.items() if not done_with(bubble)}
