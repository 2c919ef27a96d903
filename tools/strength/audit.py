"""The coach against far longer rollouts and the true cards, and the rules of thumb that the lessons give."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import count, cycle, islice
from statistics import fmean

from tools.strength.contests import SEED
from truc_game.ai.arena.duplicate import play_match
from truc_game.ai.arena.sides import side_of
from truc_game.ai.search.search import stand_in
from truc_game.ai.situation import envit_waits, partner_follows, replay
from truc_game.ai.sizes import MIDDLING_BET
from truc_game.coach.appraisal import LEAST_LOSS, Grade, appraise
from truc_game.coach.review import Decision, decisions
from truc_game.rules.cards import THREE, Cards, envit_value
from truc_game.rules.hand import Hand
from truc_game.rules.house import Rules
from truc_game.rules.match import Match
from truc_game.rules.moves import ENVIT, ENVIT_CALLS, PASS, REFUSE, TRUC, Move
from truc_game.rules.scoring import envit_shows
from truc_game.rules.teams import Team, team_of

_DECISIONS = {2: 250, 4: 350, 6: 60, 8: 40}
_EVERY, _LONG = 5, 24  # one decision in so many is taken, so that they come from many matches; and the effort
_MATCHES = 300
_DEAR_ENVITS, _LIKELY, _ASKERS = 150, 0.6, ("expert", "always-falta", "master")
_AUDIT_SEED = SEED + 1000  # the coach's bars were set on the first


def _learners_decisions(rules: Rules) -> Iterator[Decision]:
    for number, level in zip(count(), cycle(("novice", "club", "expert"))):
        match = play_match(rules, (side_of(f"{level}+expert", True), side_of("expert", True)), _AUDIT_SEED + number)
        yield from decisions(match, 0)


def audit(rules: Rules) -> Iterator[str]:
    """A grade is confirmed if the long rollouts also find that the move gives up enough to be a mistake."""
    played: list[bool] = []
    possible: list[bool] = []
    given_up: list[float] = []
    for decision in islice(_learners_decisions(rules), 0, _EVERY * _DECISIONS[rules.players], _EVERY):
        view = decision.view
        coach, long = appraise(view), appraise(view, _AUDIT_SEED, _LONG)
        best = max(view.legal, key=lambda move: long.gain(move, coach.best).value)
        given_up.append(long.gain(best, coach.best).value)
        serious = {stand_in(view, move) for move in view.legal if coach.grade(move).serious}
        confirmed = {move: long.gain(best, move).value >= LEAST_LOSS[Grade.MISTAKE] for move in serious}
        possible += confirmed.values()
        played += [sure for move, sure in confirmed.items() if move == stand_in(view, decision.played)]
    yield f"{len(given_up)} decisions: {sum(played)} of {len(played)} mistakes and blunders confirmed"
    yield f"{sum(possible)} of {len(possible)} among all legal moves"
    over = sum(loss > 0.02 for loss in given_up)
    yield f"a hint gives up {fmean(given_up):.2%} on average and {max(given_up):.2%} at most; {over} give up over 2%"


def foresight(rules: Rules) -> Iterator[str]:
    """An expert is asked a dear envit. The coach's chance of winning it, against how often the true cards do."""
    for rival in _ASKERS:
        said: list[float] = []
        won: list[bool] = []
        for at in islice(_dear_envits(rules, rival), _DEAR_ENVITS):
            assert at.current and at.to_act is not None
            view = at.view(at.to_act)
            said.append(float(appraise(view).rollouts.pool.envit_won.mean()))
            won.append(team_of(envit_shows(view.hand, at.current.deal)[0].seat) is view.team)
        likely = [each for chance, each in zip(said, won, strict=True) if chance > _LIKELY]
        yield (
            f"asked by {rival}: the coach says {fmean(said):.0%} and the cards win {fmean(won):.0%};"
            f" they win {sum(likely)} of the {len(likely)} that it puts over {_LIKELY:.0%}"
        )


def _dear_envits(rules: Rules, rival: str) -> Iterator[Match]:
    """The last word on each envit worth more than a torne."""
    for number in count():
        for at in play_match(rules, (side_of("expert"), side_of(rival)), _AUDIT_SEED + number).positions():
            if at.current and at.to_act is not None and team_of(at.to_act) is Team.EVEN and PASS not in at.legal:
                hand = at.current.public
                if hand.waiting and envit_waits(hand) and hand.waiting.worth > MIDDLING_BET:
                    yield at


def _situation(hand: Hand, seat: int, dealt: Cards, move: Move) -> tuple[str, int, bool] | None:
    """A kind of choice, how good the seat's cards are for it, and whether it backed them."""
    legal, bet, late = hand.legal(()), hand.waiting, "late" if max(hand.score) >= hand.rules.cama - 4 else "early"
    if move is PASS:
        return None
    if bet and envit_waits(hand):
        whole = " for the cama" * (bet.worth == hand.rules.cama)
        return f"{late}, backs {bet.call}{whole}", max(envit_value(dealt), 25), move is not REFUSE
    if ENVIT in legal and not bet:
        place = "before a partner" if partner_follows(hand) else "as the team's last"
        return f"{late}, opens the envit {place}", max(envit_value(dealt), 25), move in ENVIT_CALLS
    if len(hand.tricks) != 1 or hand.taken[0] is None or not (bet.call is TRUC if bet else TRUC in legal):
        return None
    spent = {play.card for play in hand.tricks[0].plays}
    good, first = (
        sum(card.strength >= THREE for card in dealt if card not in spent),
        "won" if hand.taken[0] is team_of(seat) else "lost",
    )
    return (
        f"{late}, first trick {first}, {'backs' if bet else 'calls'} truc by good cards",
        good,
        move is not REFUSE if bet else move is TRUC,
    )


def rules_of_thumb(rules: Rules) -> Iterator[str]:
    """How often masters who make no signals back each holding."""
    backed: dict[str, dict[int, list[bool]]] = defaultdict(lambda: defaultdict(list))
    for number in range(_MATCHES):
        for dealt in play_match(rules, [side_of("master")] * 2, SEED + number).past:
            for hand, seat, move in replay(dealt.public):
                if found := _situation(hand, seat, dealt.deal[seat], move):
                    backed[found[0]][found[1]].append(found[2])
    for name, by_cards in sorted(backed.items()):
        yield f"{name}: " + ", ".join(
            f"{cards}: {fmean(each):.0%} of {len(each)}" for cards, each in sorted(by_cards.items())
        )
