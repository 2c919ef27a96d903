"""A guided match: real play, in which some hands are set, and each call and tool waits until it has been shown."""

from concurrent.futures import Executor, Future

from truc_game.ai.exact.cardplay import sensible_card
from truc_game.ai.sizes import MIDDLING_BET
from truc_game.coach.course.lessons import GuidedMatch, SetHand, course
from truc_game.coach.course.topics import INTRODUCTIONS, Part, Topic
from truc_game.coach.hint import Hint
from truc_game.coach.maxims.book import applying, on_cards
from truc_game.formats.record import Record, Sitter
from truc_game.play.match.manners import Mind, Reply
from truc_game.play.match.seating import seated
from truc_game.play.match.session import Report, Session
from truc_game.play.practice.learner import Learner
from truc_game.play.practice.mastery import mastery
from truc_game.rules.cards import Card, Deal
from truc_game.rules.house import Rules
from truc_game.rules.match import Match, Standing
from truc_game.rules.moves import ACCEPT, PASS, REFUSE, Call, Move
from truc_game.rules.talk import Word
from truc_game.rules.view import SeatView

_RULES = Rules(cames=1)
_GENTLE = tuple(Sitter(level=level) for level in ("expert", "novice") * 2)
_BLUFFER = 3  # the seat that has to show its cards, for the learner to see a bluff


def shown_before(guide: GuidedMatch) -> set[Topic]:
    """What the earlier guided matches show."""
    guides = [stage.match for stage in course() if stage.match]
    return {topic for earlier in guides[: guides.index(guide)] for topic in earlier.topics}


class GuidedSession(Session):
    """It is not stored: like a lesson's task, it begins again if it is left."""

    def __init__(
        self, guide: GuidedMatch, shown: set[Topic], player: Sitter, seed: int, thinker: Executor, report: Report
    ) -> None:
        match = Match.begin(_RULES, Standing(_RULES.players - 1, guide.score))
        record = Record(match, seated(_GENTLE, _RULES.players, player), seed, guide.signals)
        super().__init__(record, thinker, lambda _: None, report)
        self.guide, self.shown = guide, shown
        self._set_hand: SetHand | None = None
        self._last_maxim = -1  # the hand in which one was last given

    @property
    def still_to_deal(self) -> list[SetHand]:
        return [hand for hand in self.guide.hands if hand.teaches[-1] not in self.shown]

    def has(self, thing: Move | Part) -> bool:
        return isinstance(thing, Card) or any(thing in INTRODUCTIONS[topic].brings for topic in self.shown)

    def introduce(self, learner: Learner) -> Topic | Hint | None:
        """What first matters now, if anything does. Failing that, once a hand, a maxim that has not been met."""
        view, due = self.view, {*self.guide.introduces, *(self._set_hand.teaches if self._set_hand else ())}
        for topic in Topic:
            if topic in due and topic not in self.shown and INTRODUCTIONS[topic].matters(view):
                self.shown.add(topic)
                return topic
        if not view.legal or self._set_hand or self._last_maxim == len(self.match.past):
            return None
        for applied in list(applying(view))[:1]:
            if on_cards(applied) and applied.advice.move and not mastery(learner.progress, applied.maxim):
                self._last_maxim = len(self.match.past)
                learner.practise(applied.maxim)
                return Hint(view, applied.advice.move, None, *applied)
        return None

    def deal(self, cards: Deal | None = None) -> None:
        self._set_hand = next(iter(self.still_to_deal), None)
        super().deal(self._set_hand.deal if self._set_hand else cards)

    def play(self, move: Move, advice: Word | None = None, told: Word | None = None) -> None:
        super().play(move, advice, told)
        if self._set_hand and Topic.THEIR_BLUFF in self._set_hand.teaches and self.match.may_show(_BLUFFER):
            self._apply(*self.match.show(_BLUFFER))

    def think(self) -> Future[Reply]:
        if self._set_hand is None:
            return super().think()
        return self.thinker.submit(_as_scripted, self._set_hand, self._acting_view())

    def _mind(self, seat: int) -> Mind:
        mind = super()._mind(seat)
        unshown = [call for call in Call if not self.has(call) and call not in (ACCEPT, REFUSE)]
        return mind._replace(vetoed=(*mind.vetoed, *unshown))


def _as_scripted(hand: SetHand, view: SeatView) -> Reply:
    """Off the script nobody calls. A partner passes a bet to the learner, and a rival takes any but a dear one."""
    for trick, move in hand.script.get(view.seat, ()):
        if move in view.legal and len(view.hand.tricks) + 1 >= trick:
            return Reply(move)
    bet = view.hand.waiting
    if bet is None:
        return Reply(sensible_card(view))
    if any(map(view.is_person, view.hand.may_be_asked)):
        return Reply(PASS)
    return Reply(ACCEPT if bet.worth <= MIDDLING_BET else REFUSE)
