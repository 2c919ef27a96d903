"""A match in play: it shows the flow's phase, and passes the player's choices on to it."""

from functools import partial

import pygame

from truc_game.coach.course.topics import Part
from truc_game.coach.hint import Hint
from truc_game.coach.permission import Request, RequestAppraisal
from truc_game.formats.kinds import Bout, Challenge, Daily, set_hands
from truc_game.formats.record import Record
from truc_game.i18n import tr
from truc_game.play.competitions.tour.stops import room_of
from truc_game.play.match.flow import LEAST_COUNT_PAUSE, Advised, Flow
from truc_game.play.match.phases import (
    AskingPermission,
    Confirming,
    Count,
    Dealing,
    Over,
    Phase,
    PlayersWord,
    SecondThought,
    Signalling,
)
from truc_game.play.match.session import Session
from truc_game.prose.advice import hint_text, hint_title, permission_hint_text, request_text, why
from truc_game.prose.errors import objection_text
from truc_game.prose.house import introductions
from truc_game.prose.words import cry, gloss, meaning, move_name, risk, sentence, why_asked_text, word_text
from truc_game.rules.moves import ENVIT, FALTA, FOLD, REFUSE, TRUC, Call, Move
from truc_game.storage.settings import Settings
from truc_game.ui.render.boxes import around
from truc_game.ui.render.canvas import Canvas
from truc_game.ui.render.theme import LEAD
from truc_game.ui.render.widgets import Action, Button, Look, Tool, draw_tools
from truc_game.ui.scenes import notices
from truc_game.ui.scenes.agreements import offer_partners
from truc_game.ui.scenes.competitions.days import DaysScene
from truc_game.ui.scenes.dialog import Menu, draw_menu_keys
from truc_game.ui.scenes.match_end import MatchEnd
from truc_game.ui.scenes.pause import pause_buttons
from truc_game.ui.scenes.play_out import play_out_link
from truc_game.ui.scenes.review import open_comparison, open_review
from truc_game.ui.scenes.table_menus import AmountMenu, amounts_for
from truc_game.ui.shell.scene import Context
from truc_game.ui.sound.files import Cue
from truc_game.ui.table.choices import CALL_KEYS
from truc_game.ui.table.narration import name_of
from truc_game.ui.table.paint.advice import paint_envit_sum, paint_slip, point_at_hint
from truc_game.ui.table.paint.easel import Easel
from truc_game.ui.table.paint.events import paint_count
from truc_game.ui.table.paint.ladder import paint_ladder
from truc_game.ui.table.paint.signals import paint_own_signal
from truc_game.ui.table.paint.speech import Speech, paint_speech
from truc_game.ui.table.paint.tags import offer_eyes
from truc_game.ui.table.question import Question, places
from truc_game.ui.table.scene import TableScene
from truc_game.ui.table.tableau import Tableau
from truc_game.ui.table.talk import TalkMenu

_YES, _NO = (pygame.K_v,), (pygame.K_n,)


def open_match(context: Context, record: Record) -> None:
    """A town's rules are told once. Any other table is of the player's own choosing."""
    MatchScene(context, context.player.sit(record)).open()
    if isinstance(record.kind, Bout) and not record.match.hands:
        differences = introductions(record.match.rules).items()
        if news := [words for key, words in differences if context.player.learner.first_sight(key)]:
            notices.introduction(context, news).open()


class MatchScene(TableScene):
    def __init__(self, context: Context, session: Session, manners: Settings | None = None) -> None:
        """``manners`` are settings for the flow to go by in place of the player's."""
        record, match = session.record, session.match
        table = Tableau(match.rules, session.seat, record.seats, match.score, match.cames)
        super().__init__(context, table, context.voices)
        self.session, self.room = session, room_of(record)
        self.flow = Flow(session, manners or self.settings, context.rng)
        if match.current:
            table.show(match.view(table.seat))
        elif not match.past:
            table.timeline.then(self.director.reactions.greet(context.rng))
        self.talk = TalkMenu(context, self.flow, self._do)
        self._shown: Phase | None = None  # the phase that the table has caught up with
        self._rested = False
        self._last_count = 0.0  # seconds for which it has been in sight
        self._refused = ""  # why the call whose key was pressed is not allowed
        self._catch_up()

    @property
    def phase(self) -> Phase | None:
        """None while the table is still showing what led to it."""
        return self._shown if self._shown is self.flow.phase else None

    @property
    def moves(self) -> list[Move]:
        return self.flow.moves if self.phase else []

    @property
    def _watches(self) -> bool:
        return self.table.rules.open_table and self.session.record.signals and not self.session.record.over

    @property
    def _may_talk(self) -> bool:
        hand = self.table.hand  # the match is ahead of the animation, and must not give away what comes
        in_play = bool(self.table.dealt) and hand is not None and not hand.ending
        return self.flow.may_talk and in_play and self.session.has(Part.TALK)

    @property
    def next_watched(self) -> int | None:
        return self.session.watched if self._watches else None

    @property
    def first_focus(self) -> str | None:
        if isinstance(self.phase, SecondThought | Confirming):
            return "again"
        return "next" if isinstance(self.phase, Count) and self.flow.at_rest else None

    def update(self, seconds: float) -> bool:
        moving = super().update(seconds)
        self.flow.follow_agreements()
        if not self.director.busy and not self.flow.at_rest:
            self.flow.advance(seconds, self.director.pace)
            moving = True
        resting, self._rested = self._rested, self.flow.at_rest  # a hint that has come must be drawn
        moving |= self._catch_up() or not resting
        if isinstance(self.phase, Over):
            self._last_count += seconds
            if self._last_count >= LEAST_COUNT_PAUSE or self.session.record.resigned is not None:
                self.end()
            return True
        return moving

    def end(self) -> None:
        record = self.session.record
        if isinstance(record.kind, Daily):
            self.close()
            DaysScene(self.context, record.kind.day).open()
        elif isinstance(record.kind, Challenge):
            self.close()
            open_comparison(self.context, record)
        else:
            MatchEnd(self.context, record).open()

    def _catch_up(self) -> bool:
        """Show what has happened, and once it is shown, offer what the phase offers. True if that is new."""
        self.director.show(self.session.take_events())
        self.director.comment(self.flow.take_comments())
        phase = self.flow.phase
        self.table.awaits_signals = isinstance(phase, Dealing | Signalling)
        if self.director.busy or phase is self._shown:
            return False
        before, self._shown, self._refused = self._shown, phase, ""
        self.calls.face_down &= isinstance(phase, PlayersWord) and isinstance(before, PlayersWord)  # as after a word
        self.calls.more = False
        self.talk.is_open &= self.flow.may_talk
        if self.flow.at_rest or isinstance(phase, Count):
            self.director.hurried = False
            self.stack.renew()
        self.reached(phase)
        if isinstance(phase, Signalling | PlayersWord | AskingPermission) and not isinstance(
            before, SecondThought | Confirming
        ):
            self.context.audio.play(Cue.TURN)
        return True

    def reached(self, phase: Phase) -> None:
        """The table has shown all that led to a phase."""

    def _do(self, act: Action) -> None:
        act()
        self.stack.renew()
        self._catch_up()

    def hurry(self) -> None:
        self.director.hurried = self.director.busy or not self.flow.at_rest

    def choose(self, move: Move) -> None:
        self.talk.is_open = False
        if bids := amounts_for(move, self.moves):
            AmountMenu(self.context, bids, self.choose).open()
        else:
            self._do(partial(self.flow.choose, self.calls.as_laid(move), self.calls.more and move is FALTA))

    def _resign(self) -> None:
        if not isinstance(self.flow.phase, Over):
            self.table.timeline.stop()
        self._do(self.flow.resign)

    def _review(self) -> None:
        open_review(self.context, self.session.record.finished_hands, len(self.session.match.past) - 1)

    def _toggle_hint(self) -> None:
        self.talk.is_open = False
        self.flow.toggle_hint()

    @property
    def _barred_bets(self) -> list[Call]:
        return list(filter(self.session.has, self.session.view.barred_bets)) if self.moves else []

    def _barred(self, call: Call) -> str:
        return f"{move_name(call)}: {objection_text(self.session.view.barred_bets[call])}."

    def key(self, key: int) -> bool:
        if key == pygame.K_w and self._watches:
            rivals = self.table.rules.rivals(self.table.seat)
            self.session.watch(rivals[rivals.index(self.session.watched) - 1])
            return True
        for call in self._barred_bets if self.settings.explanations else ():
            if CALL_KEYS[call] == key:
                self._refused = self._barred(call)
                return True
        return False

    def draw(self, canvas: Canvas) -> None:
        easel, moves, phase = self.easel(canvas), self.moves, self.phase
        why_not = "\n".join(sentence(self._barred(call)) for call in self._barred_bets)
        self.draw_table(easel, self.usual_aids(), why_not)
        self.draw_choices(easel, moves, self._question(easel))
        paint_count(easel, around(places(easel.layout.question)[:2]))
        if self.session.has(Part.THE_REST):
            offer_partners(self.context, easel)
        if self._watches:
            offer_eyes(easel, self.table.rules.rivals(self.table.seat), self.session.watch)
        self._draw_advice(easel)
        self._draw_tools(canvas)
        self.draw_air(easel, silent=phase.request.seat if isinstance(phase, AskingPermission) else None)
        if isinstance(phase, AskingPermission):
            speech = Speech(tr("{call}?", call=move_name(phase.request.move)), LEAD, request_text(phase.request))
            paint_speech(canvas, easel.layout.seat(phase.request.seat), speech)

    def _after_the_hand(self, count: Count) -> Question:
        """Nothing here is waited for, unless the player has asked the game to wait."""
        buttons = [
            Button(
                f"retort:{word}", word_text(word), partial(self._do, partial(self.flow.retort, word)), look=Look.QUIET
            )
            for word in count.retorts
        ]
        if count.may_show:
            buttons.insert(
                0, Button("show", tr("Show my cards"), partial(self._do, self.flow.show), keys=(pygame.K_c,))
            )
        buttons = buttons if self.session.has(Part.SHOWING) else []
        if not self.flow.at_rest:
            return Question("", quiet=buttons[:2])
        review = Button("review", tr("Review this hand"), self._review, look=Look.QUIET)
        go_on = Button("next", tr("Next hand"), partial(self._do, self.flow.go_ahead), look=Look.MAIN)
        return Question("", quiet=(*buttons[:1], review if self.session.has(Part.THE_REST) else None, go_on))

    def _question(self, easel: Easel) -> Question | None:
        yes, no = partial(self._do, self.flow.go_ahead), partial(self._do, self.flow.think_again)
        again = Button("again", tr("Think again"), no, keys=_NO)
        match self.phase:
            case SecondThought():
                return Question.of(tr("Are you sure?"), Button("anyway", tr("Go ahead"), yes, keys=_YES), again)
            case Confirming(move):
                gives_up = move in (REFUSE, FOLD)
                words = (
                    tr("You cannot lose this. Give it up?")
                    if gives_up
                    else tr("Lose this bet, and this leg of the match is theirs.")
                )
                return Question.of(
                    words, Button("sure", cry(move), yes, gloss(move) if easel.explain else "", keys=_YES), again
                )
            case Count() as count:
                return self._after_the_hand(count)
            case Signalling(feint) if not self.talk.is_open:
                return self.talk.gestures(feint)
            case AskingPermission(request) if not self.talk.is_open:
                return self._permission(request)
        calls = self.calls.question(easel, self.moves) if self.moves else None
        return self.talk.question(easel, calls) if self._may_talk else calls

    def _permission(self, request: Request) -> Question:
        hand, flow = self.session.view.hand, self.flow
        words = tr(
            "May {name} call {call}?", name=name_of(self.table, request.seat), call=move_name(request.move).lower()
        )
        consent = Button(
            "consent", tr("Go ahead"), partial(self._do, flow.go_ahead), risk(hand, request.move), keys=_YES
        )
        buttons = [consent, Button("veto", tr("Better not"), partial(self._do, flow.think_again), keys=_NO)]
        if smaller := request.smaller:
            only, press = tr("Only “{call}”", call=move_name(smaller)), partial(self._do, flow.bet_smaller)
            buttons.append(Button("smaller", only, press, risk(hand, smaller), Look.QUIET, (pygame.K_e,)))
        return Question.of(words, *buttons)

    @property
    def _hint(self) -> Hint | None:
        """What the coach is arguing just now."""
        if isinstance(self.phase, SecondThought):
            return self.phase.verdict.hint
        return advised.hint if isinstance(advised := self.flow.hint, Advised) and self.moves else None

    def _advice(self) -> tuple[str, str] | None:
        """A title and its words."""
        if isinstance(self.phase, SecondThought):
            return tr("The coach"), why(self.phase.verdict)
        if isinstance(hint := self.flow.hint, RequestAppraisal):
            return tr("Hint"), permission_hint_text(hint)
        if self._hint:
            return hint_title(self._hint), hint_text(self._hint)
        if self.flow.wants_hint and not hint and not self.flow.coach_is_thinking:
            return tr("Hint"), tr("The coach has no answer.")
        return ("", words) if (words := self._explanation()) else None

    def _explanation(self) -> str:
        if isinstance(self.phase, Confirming):
            return meaning(FALTA) if self.settings.learning and self.phase.move is FALTA else ""
        if not self.moves or self._refused or not self.settings.explanations:
            return self._refused if self.moves else ""
        view = self.session.view
        if self.settings.learning and self.calls.more and FALTA in self.moves:
            return meaning(FALTA)
        if view.why_asked:
            return why_asked_text(view.why_asked)
        bet = view.hand.waiting  # the guided match shows only the two plain calls
        return meaning(bet.call) if bet and self.settings.learning and bet.call not in (TRUC, ENVIT) else ""

    def _draw_advice(self, easel: Easel) -> None:
        table = self.table
        if advice := self._advice():
            slip = paint_slip(easel, *advice, link=play_out_link(self.context, table, self._hint))
            if self._hint:
                point_at_hint(easel, self._hint)
            if slip.colliderect(easel.layout.envit):
                return
        elif self.settings.ladder:
            paint_ladder(easel)
        envit_in_play = table.dealt and table.hand and table.hand.envit_in_play
        if table.seat in table.signalling:
            paint_own_signal(easel)
        elif self.settings.envit_sum and self.session.has(Part.ENVIT_SUM) and envit_in_play and not table.shows:
            paint_envit_sum(easel)

    def menu_buttons(self) -> list[Button]:
        return pause_buttons(self.context, self.session, self.table, self._review, self._resign)

    def _draw_tools(self, canvas: Canvas) -> None:
        buttons = self.menu_buttons()
        menu = Menu(self.context, tr("Paused"), tr("Back to the table"), buttons)
        tools = [Tool("menu", tr("Menu"), menu.open, pygame.K_ESCAPE, icon=True)]
        if self.settings.hints and self.session.has(Part.HINT):
            press = self._toggle_hint if self.phase and self.flow.may_hint else None
            tools.append(Tool("hint", tr("Hint"), press, pygame.K_h, icon=True, on=self.flow.wants_hint))
        if self.session.record.signals and self.session.has(Part.TALK):
            tools.append(self.talk.tool(self._may_talk))
        if hands := set_hands(self.session.record.kind):
            tools.append(Tool("day", f"{len(self.session.match.hands)} / {hands}"))
        draw_tools(canvas, tools)
        draw_menu_keys(canvas, buttons, "menu")
