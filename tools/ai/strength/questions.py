"""How often the game and the partner put a question to the person that has only one sensible answer."""

from collections import Counter
from collections.abc import Sequence

from tools.ai.strength.seeds import seed_for
from tools.ai.strength.table import PERSONS_SEAT, Moment, as_expert, default_table, hands_at
from truc_game.coach.appraisal import Grade, appraise
from truc_game.play.match.manners import risks_the_cama
from truc_game.rules.house import Rules
from truc_game.rules.moves import ACCEPT, PASS
from truc_game.rules.talk import QUESTIONS
from truc_game.rules.teams import same_team
from truc_game.rules.view import SeatView

TABLES = {"default": Rules(), "open": Rules(open_table=True)}


def asked_at(table: str, number: int) -> dict[str, int]:
    """One match. Each confirmation, request for leave and spoken question counts as having one sensible answer."""
    counts = Counter[str]()
    for hand in hands_at(default_table(seed_for("questions", table, number), rules=TABLES[table]), as_expert):
        counts.update(["hands", *_questions(hand)])
    counts["idle"] = counts["idle passes"] + counts["others"]
    return {name: counts[name] for name in ("hands", "passes", "idle passes", "others", "idle", "idle bets")}


def _questions(hand: Sequence[Moment]) -> list[str]:
    found = []
    for view, turn, *_ in hand:
        ours, bet = same_team(view.seat, PERSONS_SEAT), view.hand.waiting
        if ours and risks_the_cama(view, turn.move) and (view.seat == PERSONS_SEAT or turn.move is not ACCEPT):
            found.append("others")
        if view.seat == PERSONS_SEAT and bet:
            found += ["passes"] if bet.passes else []
            if _has_one_answer(view):
                found.append("idle passes" if bet.passes else "idle bets")
    talk = hand[-1].turn.before.view(PERSONS_SEAT).talk
    return found + ["others" for said in talk if said.seat != PERSONS_SEAT and said.word in QUESTIONS]


def _has_one_answer(view: SeatView) -> bool:
    appraisal = appraise(view)
    return sum(appraisal.grade(move) is Grade.GOOD for move in view.legal if move is not PASS) <= 1
