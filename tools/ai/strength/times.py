"""How long the master's decisions and the hints take, in seconds of the processor."""

from time import process_time

from tools.ai.strength.contests import Contestant, cames_of
from tools.ai.strength.seeds import seed_for
from truc_game.ai.players import levels
from truc_game.ai.policy import Policy
from truc_game.coach.appraisal import appraise
from truc_game.coach.hint import hint_for
from truc_game.rules.house import Rules
from truc_game.rules.match import Match, Standing
from truc_game.rules.view import SeatView


def timed(players: int, number: int) -> dict[str, list[float]]:
    """One cama among experts. Wherever one seat has a choice, the master and the coach are asked too."""
    times: dict[str, list[float]] = {"decision": [], "hint": []}

    def policy(match: Match, view: SeatView, seed: int) -> Policy:
        if view.seat == 0 and len(view.legal) > 1:
            began = process_time()
            levels.choose("master", view, seed)
            decided = process_time()
            hint_for(appraise(view))
            times["decision"].append(decided - began)
            times["hint"].append(process_time() - decided)
        return levels.policy("expert", view, seed)

    match = Match.begin(Rules(players, cames=1), Standing(dealer=number % players))
    list(cames_of(match, [Contestant(policy, "expert")] * 2, seed_for("times", players, number)))
    return times
