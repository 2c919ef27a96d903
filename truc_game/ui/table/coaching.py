"""The coach's hint and second thought, as the table shows them."""

from typing import TYPE_CHECKING

from truc_game.coach.facts import reasons
from truc_game.i18n import tr
from truc_game.prose.advice import facts_text, why
from truc_game.prose.words import move_name, percent, sentence
from truc_game.rules.moves import Move
from truc_game.rules.view import SeatView

if TYPE_CHECKING:
    from truc_game.coach.appraisal import Appraisal


def appraisal_of(view: SeatView) -> "Appraisal":
    from truc_game.coach.appraisal import appraise  # brings numpy, which the first frame must not wait for

    return appraise(view)


def hint_note(appraisal: "Appraisal") -> tuple[str, str]:
    words = [facts_text(reasons(appraisal.view, appraisal.best, appraisal.truc_chance, appraisal.envit_chance))]
    if appraisal.as_good:
        words.append(tr("About as good: {move}.", move=move_name(appraisal.as_good)))
    words.append(tr("Match chance: {chance}.", chance=percent(round(appraisal.chance, 2))))
    return sentence(move_name(appraisal.best)), " ".join(words)


def second_thought(appraisal: "Appraisal", move: Move) -> str:
    """Why a move is a serious mistake, or nothing."""
    from truc_game.coach.review import verdict_on

    verdict = verdict_on(appraisal, move)
    return why(verdict) if verdict.grade.serious else ""
