"""A match in play: it shows the flow's phase, and passes the player's choices on to it."""

from collections.abc import Callable
from functools import partial

import pygame

from truc_game.coach.course import Aid
from truc_game.coach.permission import Request, RequestAppraisal
from truc_game.coach.reasons.case import Case
from truc_game.formats.kinds import DAYS_HANDS, Daily
from truc_game.formats.record import Record
from truc_game.i18n import tr
from truc_game.play.competitions.tour.stops import room_of, won_stops
from truc_game.play.match.flow import LEAST_COUNT_PAUSE, Flow, Hint
from truc_game.play.match.phases import AskingPermission, Confirming, Count, Over, Phase, PlayersWord, SecondThought
from truc_game.play.match.voices import Moment, Voices
from truc_game.play.player import Player
from truc_game.prose.advice import case_text, permission_hint_text, request_text, why
from truc_game.prose.errors import objection_text
from truc_game.prose.words import cry, meaning, move_name, risk, sentence, why_asked_text
from truc_game.rules.moves import ENVIT, FALTA, FOLD, REFUSE, TRUC, Call, Move, card_of
from truc_game.storage.settings import SettingsFile
from truc_game.ui.audio import Audio, Cue
from truc_game.ui.render.canvas import Canvas
from truc_game.ui.render.theme import RED
from truc_game.ui.render.trophies import draw_trophies
from truc_game.ui.render.widgets import button, phrase, rows
from truc_game.ui.scenes.table_menus import AmountMenu, LogMenu, PauseMenu, amounts_for
from truc_game.ui.shell.scene import Routes
from truc_game.ui.table.choices import CALL_KEYS, top_of_calls
from truc_game.ui.table.paint.coaching import paint_case, paint_coach_note
from truc_game.ui.table.paint.easel import Easel
from truc_game.ui.table.paint.eyes import offer_eyes
from truc_game.ui.table.paint.notes import paint_envit_sum, paint_note
from truc_game.ui.table.paint.signals import paint_own_signal, paint_stillness
from truc_game.ui.table.paint.speech import paint_speech, spoken
from truc_game.ui.table.scene import TableScene, Tool
from truc_game.ui.table.tableau import Tableau
from truc_game.ui.table.talk import ROW, TalkTray, answer_boxes


class MatchScene(TableScene):
    def __init__(
        self,
        routes: Routes,
        settings: SettingsFile,
        audio: Audio,
        player: Player,
        voices: Voices,
        flow: Flow,
        found: Record,
    ) -> None:
        """``found`` is the match as it was before the flow began."""
        self.flow, self.session, self._player = flow, flow.session, player
        match = found.match
        table = Tableau(match.rules, self.session.seat, found.seats, match.score, match.cames)
        super().__init__(routes, settings, audio, table, voices)
        self.room = room_of(found)
        self._trophies = [] if self.room else [stop.name for stop in won_stops(player.career)]
        if match.current:
            table.show(match.view(table.seat))
        elif not match.past:
            self.director.company.remark(Moment.GREETING, table.others)
        self.tray = TalkTray(flow, settings, self._do)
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
    def next_watched(self) -> int | None:
        return self.session.watched if self._watches else None

    @property
    def first_focus(self) -> str | None:
        if isinstance(self.phase, SecondThought | Confirming):
            return "again"
        return "next" if isinstance(self.phase, Count) and self.flow.at_rest else None

    def update(self, seconds: float) -> bool:
        moving = super().update(seconds)
        if not self.director.busy and not self.flow.at_rest:
            self.flow.advance(seconds, self.director.pace)
            moving = True
        resting, self._rested = self._rested, self.flow.at_rest  # a hint that has come must be drawn
        moving |= self._catch_up() or not resting
        if isinstance(self.phase, Over):
            self._last_count += seconds
            if self._last_count >= LEAST_COUNT_PAUSE or self.session.record.resigned is not None:
                self.routes.match_end(self.session.record)
            return True
        return moving

    def _catch_up(self) -> bool:
        """Show what has happened, and once it is shown, offer what the phase offers. True if that is new."""
        self.director.show(self.session.take_events())
        phase = self.flow.phase
        if self.director.busy or phase is self._shown:
            return False
        before, self._shown, self._refused = self._shown, phase, ""
        self.face_down &= isinstance(phase, PlayersWord) and isinstance(before, PlayersWord)  # as after a word
        if not self.flow.may_talk:
            self.tray.open(None)
        if self.flow.at_rest or isinstance(phase, Count):
            self.director.hurried = False
            self.routes.renew()
        if isinstance(phase, PlayersWord | AskingPermission) and not isinstance(before, SecondThought | Confirming):
            self.audio.play(Cue.TURN)
        return True

    def _do(self, act: Callable[[], object]) -> None:
        act()
        self.routes.renew()
        self._catch_up()

    def hurry(self) -> None:
        self.director.hurried = self.director.busy or not self.flow.at_rest

    def choose(self, move: Move) -> None:
        self.tray.open(None)
        if bids := amounts_for(move, self.moves):
            self.routes.open(AmountMenu(self.routes, bids, self.choose))
        else:
            self._do(partial(self.flow.choose, self.as_laid(move)))

    def _resign(self) -> None:
        if not isinstance(self.flow.phase, Over):
            self.table.timeline.stop()
        self._do(self.flow.resign)

    def _review(self) -> None:
        self.routes.review(self.session.record.finished_hands, len(self.session.match.past) - 1)

    def _pause(self) -> None:
        review = self._review if self.session.match.past else None
        resign = None if isinstance(self.session.record.kind, Daily) else self._resign
        self.routes.open(PauseMenu(self.routes, self._player, self.session, review, resign))

    def _barred(self, call: Call) -> str:
        return f"{move_name(call)}: {objection_text(self.session.view.barred_bets[call])}."

    def key(self, key: int) -> bool:
        if key == pygame.K_w and self._watches:
            rivals = self.table.rules.rivals(self.table.seat)
            self.session.watch(rivals[rivals.index(self.session.watched) - 1])
            return True
        for call in self.session.view.barred_bets if self.moves and self.settings.explanations else ():
            if CALL_KEYS[call] == key:
                self._refused = self._barred(call)
                return True
        return False

    def draw(self, canvas: Canvas) -> None:
        table, moves, hint, phase = self.table, self.moves, self.flow.hint, self.phase
        easel, aids = self.easel(canvas, self.settings.explanations), self.usual_aids()
        if self.settings.envit_sum and table.dealt and table.hand and table.hand.envit_in_play:
            aids.add(Aid.SUM)
        advised = hint.appraisal.best if isinstance(hint, Hint) else None
        hinted = card_of(advised) if advised else None
        why_not = "\n".join(sentence(self._barred(call)) for call in self.session.view.barred_bets) if moves else ""
        draw_trophies(canvas, self._trophies)
        self.draw_table(easel, aids, bool(moves), [hinted] if hinted else [], why_not)
        paint_stillness(easel)
        self.draw_choices(easel, moves, advised)
        if self._watches:
            offer_eyes(easel, table.rules.rivals(table.seat), self.session.watch)
        self._draw_question(easel)
        case = None if self.tray.drawer else self._case
        if case:
            paint_case(easel, case, top_of_calls(easel.layout, moves) if moves else easel.layout.calls.top + 40)
        self._draw_elbow(easel, Aid.SUM in aids)
        self.draw_tools(easel, self._tools())
        partner_speaks = any(map(self.table.is_ours, self.table.bubbles))  # the bubble may reach the count of hands
        if isinstance(self.session.record.kind, Daily) and not partner_speaks:
            dealt = len(self.session.match.hands)
            self.draw_place(easel, tr("Hand {n} of {hands}", n=dealt, hands=DAYS_HANDS), 5)
        self.draw_air(easel, aids, silent=phase.request.seat if isinstance(phase, AskingPermission) else None)
        if isinstance(phase, AskingPermission):
            self._draw_request(easel, phase.request)
        elif self._may_talk:
            self.tray.draw_answers(easel)

    @property
    def _may_talk(self) -> bool:
        hand = self.table.hand  # the match is ahead of the animation, and must not give away what comes
        return self.flow.may_talk and bool(self.table.dealt) and hand is not None and not hand.ending

    @property
    def _case(self) -> Case | None:
        """What the coach is arguing just now."""
        if isinstance(self.phase, SecondThought):
            return self.phase.verdict.cases[0]
        return hint.case if isinstance(hint := self.flow.hint, Hint) and self.moves else None

    def _note(self) -> tuple[str, str] | None:
        if isinstance(self.phase, SecondThought):
            return tr("A second thought?"), why(self.phase.verdict)
        if isinstance(self.phase, Confirming) and self.phase.move in (REFUSE, FOLD):
            return tr("You cannot lose this"), tr("Give it up all the same?")
        if isinstance(self.phase, Confirming):
            untaught = self.settings.learning and self.phase.move is FALTA
            words = meaning(FALTA) if untaught else tr("If you lose this bet, you lose the cama.")
            return tr("The cama is at stake"), words
        if isinstance(hint := self.flow.hint, RequestAppraisal):
            return tr("Hint"), permission_hint_text(hint)
        if hint:
            words = case_text(hint.case) if hint.case else tr("No other move is any different.")
            return sentence(move_name(hint.appraisal.best)), words
        if self.flow.wants_hint and not self.flow.coach_is_thinking:
            return tr("Hint"), tr("The coach has no answer.")
        return None

    def _aside(self) -> str:
        """A line that is short enough to leave the talk in reach."""
        view = self.session.view
        if not self.moves or self._refused:
            return self._refused if self.moves else ""
        if view.why_asked:
            return why_asked_text(view.why_asked)
        bet = view.hand.waiting  # the guided match shows only the two plain calls
        return meaning(bet.call) if bet and self.settings.learning and bet.call not in (TRUC, ENVIT) else ""

    def _draw_elbow(self, easel: Easel, counting: bool) -> None:
        """One thing at a time: the open tray, a note, or else a signal or the envit's sum over the words that fit."""
        room, note = easel.layout.note, None if self.tray.drawer else self._note()
        if note:
            play_out = partial(self.routes.play_out, self.table.sitters, case) if (case := self._case) else None
            paint_coach_note(easel, *note, RED, play_out)
        elif (aside := self._aside()) and not self.tray.drawer:
            paint_note(easel.canvas, room.move_to(h=room.h - ROW - 2), "", aside, 16)
        elif self.table.seat in self.table.signalling and not self.tray.drawer:
            paint_own_signal(easel)
        elif counting and not self.tray.drawer:
            paint_envit_sum(easel)
        if self._may_talk and note:
            self.tray.keep_key(easel.canvas)
        elif self._may_talk:
            self.tray.draw(easel, prompted=bool(self.moves))

    def _draw_question(self, easel: Easel) -> None:
        canvas, go_ahead = easel.canvas, partial(self._do, self.flow.go_ahead)
        upper, lower = rows(easel.layout.calls.inflate(-50, -24), 2)
        if isinstance(self.phase, SecondThought):  # the odds go above
            _, upper, lower = rows(easel.layout.calls, 3, 5)
        match self.phase:
            case SecondThought():
                button(canvas, "anyway", upper, tr("Play it anyway"), go_ahead, keys=(pygame.K_v,))
            case Confirming(move):
                button(canvas, "sure", upper, cry(move), go_ahead, keys=(pygame.K_v,), strong=True)
            case Count() if self.flow.at_rest:
                button(canvas, "next", upper, tr("Next hand"), go_ahead, strong=True)
                button(canvas, "review", lower, tr("Review this hand"), self._review)
        if isinstance(self.phase, SecondThought | Confirming):
            button(
                canvas, "again", lower, tr("Think again"), partial(self._do, self.flow.think_again), keys=(pygame.K_n,)
            )

    def _draw_request(self, easel: Easel, request: Request) -> None:
        canvas, seat, hand = easel.canvas, easel.layout.seat(request.seat), self.session.view.hand
        paint_speech(canvas, seat, spoken(tr("{call}?", call=move_name(request.move)), request_text(request)))
        answers = [("consent", tr("Go ahead"), risk(hand, request.move), self.flow.go_ahead, pygame.K_v)]
        if smaller := request.smaller:
            words = tr("Only “{call}”", call=move_name(smaller))
            answers.append(("smaller", words, risk(hand, smaller), self.flow.bet_smaller, pygame.K_e))
        answers.append(("veto", tr("Better not"), "", self.flow.think_again, pygame.K_n))
        for (name, words, note, step, key), box in zip(answers, answer_boxes(seat.answers, len(answers)), strict=True):
            phrase(canvas, name, box, words, note, partial(self._do, step), (key,))

    def _open_log(self) -> None:
        if self.table.hand:
            self.routes.open(LogMenu(self.routes, self.table))

    def _tools(self) -> list[Tool]:
        tools = [
            Tool("menu", tr("Menu"), self._pause, pygame.K_ESCAPE),
            Tool("rules", tr("Rules"), self.routes.rules, pygame.K_F1),
            Tool("log", tr("Log"), self._open_log, pygame.K_l),
            self.ladder_tool(),
        ]
        if self.settings.hints and self.phase and self.flow.may_hint:
            tools.append(Tool("hint", tr("Hint"), self._toggle_hint, pygame.K_h, self.flow.wants_hint))
        return tools

    def _toggle_hint(self) -> None:
        self.tray.open(None)
        self.flow.toggle_hint()
