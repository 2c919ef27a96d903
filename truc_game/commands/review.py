"""``truc review``: each decision of a seat, graded by what it could see then."""

from truc_game.coach.profiles import profiles_of
from truc_game.coach.review import decisions, luck_by_hand
from truc_game.commands.records import Answer
from truc_game.formats.jsontext import as_whole
from truc_game.formats.record import Record
from truc_game.prose.advice import why


def grades(record: Record, seat: int, seed: int) -> Answer:
    as_whole(seat, ("--seat",), 0, record.match.rules.players - 1)
    verdicts = ((decision, decision.verdict(seed)) for decision in decisions(record.match, seat, profiles_of(record)))
    graded = [
        {
            "hand": decision.hand,
            "move": decision.move,
            "played": str(verdict.played),
            "best": str(verdict.hint.move),
            "loss": verdict.loss,
            "grade": verdict.grade,
            "why": why(verdict),
            "maxim": verdict.hint.maxim,
            **({} if verdict.chance is None else {"chance": round(verdict.chance, 3)}),
        }
        for decision, verdict in verdicts
    ]
    return {"decisions": graded, "luck": [round(luck, 4) for luck in luck_by_hand(record.match, seat)]}
