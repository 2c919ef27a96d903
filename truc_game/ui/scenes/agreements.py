"""The standing agreements with the player's partners, which a click on one of them opens."""

from functools import partial

import pygame

from truc_game.i18n import N_, tr
from truc_game.ui.render.boxes import BUTTON, CONTROL, GAP, LINE, REST, WIDE_GAP, row, rows, square, stack
from truc_game.ui.render.canvas import Canvas, Spot
from truc_game.ui.render.figure import Mood, Pose
from truc_game.ui.render.furniture import popup
from truc_game.ui.render.theme import LEAD, NOTE
from truc_game.ui.render.widgets import choice
from truc_game.ui.scenes.dialog import Popup
from truc_game.ui.shell.scene import Context
from truc_game.ui.table.narration import name_of
from truc_game.ui.table.paint.easel import Easel

_SHEET, _PORTRAIT = (720, 344), 150
# By setting: the partner's question, and the player's answers, of which the usual one comes first.
_AGREEMENTS = {
    "partner_answers": (
        N_("Who answers their bets?"),
        {False: N_("Ask me, unless it is plain"), True: N_("You, whenever you can")},
    ),
    "partner_opens_envit": (N_("Who opens the envit?"), {True: N_("Whoever has it"), False: N_("Leave it to me")}),
    "partner_speaks": (N_("How much do I say aloud?"), {True: N_("Whatever helps"), False: N_("Only when I ask")}),
    "partner_bluffs": (
        N_("May I bluff for the leg?"),
        {False: N_("No, and ask before staking it"), True: N_("Yes, without asking")},
    ),
}


def offer_partners(context: Context, easel: Easel) -> None:
    table = easel.table
    for seat in table.rules.teammates(table.seat):
        if chair := easel.layout.seat(seat).chair:
            agreements = AgreementsPopup(context, table.sitters[seat].character)
            tip = tr("Click to agree with {name} how you play together.", name=name_of(table, seat))
            easel.canvas.spot(Spot(f"partner:{seat}", chair.head, agreements.open, tip, (pygame.K_a,), tool=True))


class AgreementsPopup(Popup):
    def __init__(self, context: Context, character: str) -> None:
        super().__init__(context)
        self._character = character

    def _agree(self, setting: str, value: bool) -> None:
        self.context.settings.change(**{setting: value})

    def draw(self, canvas: Canvas) -> None:
        room, foot = stack(popup(canvas, _SHEET, tr("Between the two of us")), REST, BUTTON, gap=WIDE_GAP)
        partner, questions = row(room, _PORTRAIT, REST, gap=WIDE_GAP)
        face, note = stack(partner, _PORTRAIT + WIDE_GAP, REST)
        canvas.face(self._character, Pose(mood=Mood.SPEAKING), square(face.center, _PORTRAIT))
        canvas.text(tr("This holds with any partner, from match to match."), note, NOTE, down=0)
        for (setting, (question, answers)), box in zip(
            _AGREEMENTS.items(), rows(questions, len(_AGREEMENTS)), strict=True
        ):
            words, options = stack(box, LINE, CONTROL, gap=GAP / 2)
            canvas.text(tr(question), words, LEAD, 0)
            labels = {value: tr(answer) for value, answer in answers.items()}
            choice(canvas, setting, options, labels, getattr(self.settings, setting), partial(self._agree, setting))
        self.draw_done(canvas, foot, tr("Agreed"), pygame.K_a)
