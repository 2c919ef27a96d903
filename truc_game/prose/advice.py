"""The coach's facts and verdicts in a player's words."""

from truc_game.coach.appraisal import Grade, worth
from truc_game.coach.permission import Request, RequestAppraisal
from truc_game.coach.reasons.bets import in_question
from truc_game.coach.reasons.case import Case
from truc_game.coach.reasons.facts import Fact, Point, rough_percent
from truc_game.coach.reasons.odds import End
from truc_game.coach.review import Verdict
from truc_game.i18n import N_, tr
from truc_game.prose.words import move_name, percent, points_text, sentence, the_card, word_text
from truc_game.rules.cards import THREE, Card
from truc_game.rules.moves import Move, is_call

_POINTS = {
    Point.SURE_CARD: N_("With {best} nothing can stop you taking the truc; with {other} they still can."),
    Point.NEITHER_BEATS: N_("Neither card beats {card}, so throw the lower and keep {other}."),
    Point.ENOUGH: N_("{best} is enough to beat {card}, and keeps {other} for later."),
    Point.TIE_WINS: N_("You took the first trick, so it is enough to tie with {card}."),
    Point.TIES: N_("{best} ties with {card}, and {other} loses to it."),
    Point.PARTNER_WINNING: N_("Your partner is winning with {card}, so keep {other} for later."),
    Point.PARTNER_COMING: N_("Your partner plays after you and has signalled {card}, so keep {other}."),
    Point.MUST_TAKE: N_("This trick decides: {best} beats {card}, and {other} does not."),
    Point.TAKES_FIRST: N_("The first trick settles ties, so fight for it: {best} beats {card}, and {other} does not."),
    Point.TAKES_TRICK: N_("A second trick wins the hand: {best} beats {card}, and {other} does not."),
    Point.DECIDES: N_("This trick decides, and a rival plays after you: {best} takes it {n}% of the time, and {other} only {m}%."),
    Point.HOLDS: N_("A rival plays after you: {best} takes this trick {n}% of the time, and {other} only {m}%."),
    Point.KEEPS: N_("Keep {other} for later: that way you take the truc {n}% of the time, instead of {m}%."),
    Point.HIDES: N_("That card cannot take this trick, and face down it tells them nothing."),
    Point.CANNOT_LOSE: N_("Your side cannot lose this bet, so back it."),
    Point.CANNOT_WIN: N_("Your side cannot win this bet: refusing costs {before}, and losing costs {worth}."),
    Point.REFUSAL_LOSES_CAMA: N_("Refusing would give them the leg, so accepting risks nothing."),
    Point.COSTS_THE_SAME: N_("Refusing costs as much as losing, so accepting risks nothing."),
    Point.WORTH_ACCEPTING: N_("Refusing costs {before}, and losing costs {worth}. So you need to win {m}% of the time, and you win {n}%."),
    Point.NOT_WORTH_ACCEPTING: N_("Losing costs {worth}, and refusing only {before}. So you need to win {m}% of the time, and you win only {n}%."),
    Point.PARTNER_MAY_KNOW: N_("Your partner can still accept, so passing the question costs nothing."),
    Point.PLAY_ON: N_("Playing on costs no more than folding, and takes the truc {n}% of the time."),
    Point.NOTHING_TO_LOSE: N_("If you lose this bet they have the leg anyway, so raising it risks nothing."),
    Point.CALL_PAYS: N_("When they stand up to “{call}” you still win {n}% of the time, and {m}% would be enough."),
    Point.PAYS_EITHER_WAY: N_("They refuse “{call}” {m}% of the time, and when they stand up to it you still win {n}%."),
    Point.BLUFF_PAYS: N_("They refuse “{call}” {n}% of the time here, and {m}% would be enough."),
    Point.CALLED_BY_BETTER: N_("“{call}” does not pay: when they stand up to it you win {n}% of the time, and you need {m}% to risk {stake}."),
    Point.RECKLESS: N_("“{call}” would be a bluff for {stake}. That is too much to risk on these cards."),
    Point.BLUFF_FAILS: N_("“{call}” would be a bluff. They refuse it only {n}% of the time, and you need {m}% to risk {stake}."),
    Point.FRIGHTENS: N_("“{call}” now would frighten them off {n}% of the time. You win more by keeping them in the hand."),
    Point.WORSE_GIVE_WAY: N_("“{call}” does not pay: worse cards refuse it, and when they stand up to it you win only {n}% of the time."),
    Point.ALREADY_ENOUGH: N_("Winning this already gives you the leg, so “{call}” could only lose more."),
    Point.WINS_MORE: N_("Played out many times, it wins the match {gain} more often than {other}."),
    Point.THROWS_AWAY: N_("It would cost little at this score, but {other} throws a chance away for nothing."),
    Point.UNSURE: N_("Here the coach cannot tell whether {other} is worse."),
    Point.CLOSE: N_("It is close: {other} is about as good."),
    Point.ENVITS: N_("Their call suggests {m}, against the {n} that you know of."),
    Point.LAST_CHANCE_OF_ENVIT: N_("It is your side's last chance to call it."),
    Point.IS_BLUFF: N_("It is a bluff."),
    Point.STAKES_CAMA: N_("It stakes the leg."),
    Point.RESTS_ON_SIGNAL: N_("It rests on what your partner told you: {word}"),
    Point.AGAINST_WORD: N_("It goes against your partner's “{word}”"),
    Point.BEATS_PARTNER: N_("Despite the lesson, it beats your partner's card."),
    Point.HOLDS_BACK: N_("Despite the lesson, it keeps your best back after a tie."),
    Point.LOOSE_FALTA: N_("Despite the lesson, it accepts with under 32."),
}  # fmt: skip
_ENDS = {
    End.WON: N_("you win"),
    End.THEY_REFUSE: N_("they refuse"),
    End.NOT_CALLED: N_("no envit"),
    End.WE_REFUSE: N_("you refuse"),
    End.LOST: N_("you lose"),
}
_GRADES = {
    Grade.GOOD: N_("Good"),
    Grade.DOUBTFUL: N_("Doubtful"),
    Grade.MISTAKE: N_("Mistake"),
    Grade.BLUNDER: N_("Blunder"),
}


def _in_a_sentence(move: Move) -> str:
    return the_card(move) if isinstance(move, Card) else tr("“{call}”", call=move_name(move))


def _fact_text(case: Case, fact: Fact) -> str:
    view, hand = case.view, case.view.hand
    call, bet, lacking = in_question(view, case.best, case.other), hand.waiting, hand.lacks(view.team.rivals)
    some_three = fact.point is Point.PARTNER_COMING and fact.card is not None and fact.card.strength == THREE
    word = word_text(fact.word) if fact.word else ""
    return sentence(
        tr(
            _POINTS[fact.point],
            best=_in_a_sentence(case.best),
            other=_in_a_sentence(case.other),
            card=tr("a three") if some_three else the_card(fact.card) if fact.card else "",
            call=move_name(call),
            stake=points_text(worth(view, call), lacking) if is_call(call) else "",
            before=points_text(bet.before, lacking) if bet else "",
            worth=points_text(bet.worth, lacking) if bet else "",
            word=word if word.endswith((".", "!")) else f"{word}.",
            gain=percent(fact.n / 1000),
            n=fact.n,
            m=fact.m,
        )
    )


def case_text(case: Case) -> str:
    """The call that is held back comes last, or the “it” of a warning would seem to mean that call."""
    no_call = [_fact_text(case.no_call, case.no_call.reason)] if case.no_call else []
    return " ".join([*(_fact_text(case, fact) for fact in case.facts), *no_call])


def end_name(end: End) -> str:
    return tr(_ENDS[end])


def grade_name(grade: Grade) -> str:
    return tr(_GRADES[grade])


def why(verdict: Verdict) -> str:
    if verdict.grade is Grade.GOOD:
        reason = " ".join(map(case_text, verdict.cases)) or tr("No other move is any different.")
        if verdict.played == verdict.best:
            return reason
        return tr("The coach's own choice: {move}.", move=move_name(verdict.best)) + f" {reason}"
    first, *more = verdict.cases
    also = (tr("Better still: {move}.", move=move_name(case.best)) + f" {case_text(case)}" for case in more)
    return " ".join([tr("Better: {move}.", move=move_name(first.best)), case_text(first), *also])


def request_text(request: Request) -> str:
    """What a partner adds in asking permission."""
    return tr("It is a bluff.") if request.bluff else tr("We have the cards for it.")


def permission_hint_text(appraisal: RequestAppraisal) -> str:
    best, wins = appraisal.best, rough_percent(appraisal.bet_chance)
    often = tr("Your side wins this bet about {n}% of the time.", n=wins)
    if best == appraisal.request.move:
        return tr("Let your partner go ahead.") + f" {often}"
    answer = tr("Tell your partner not to.") if best is None else tr("Better: {move}.", move=move_name(best))
    if wins < 50:
        return f"{answer} " + tr(
            "Your side wins this bet only {n}% of the time, which is too seldom to raise so much.", n=wins
        )
    return f"{answer} {often} " + tr("Even so, raising so much gains too little for the risk.")
