"""The coach's hints and verdicts in a player's words."""

from truc_game.coach.appraisal import Grade
from truc_game.coach.contrast import Because
from truc_game.coach.hint import Hint
from truc_game.coach.odds import End, in_question
from truc_game.coach.permission import Request, RequestAppraisal
from truc_game.coach.review import Verdict
from truc_game.i18n import N_, tr
from truc_game.prose.maxims import hint_template, saying
from truc_game.prose.words import move_name, sentence, the_card, word_text
from truc_game.rules.cards import THREE, Card
from truc_game.rules.moves import Move
from truc_game.rules.view import SeatView

_REASONS = {
    Because.CANNOT_LOSE: N_("Your side cannot lose this bet."),
    Because.CANNOT_WIN: N_("Your side cannot win this bet."),
    Because.LIKELY_AHEAD: N_("You are likely to win even if they accept {call}."),
    Because.THEY_GIVE_WAY: N_("These rivals often refuse {call} here, so it pays without the cards."),
    Because.RECKLESS: N_("{call} would be a bluff for too much."),
    Because.SELDOM_REFUSED: N_("{call} would be a bluff, and they refuse it too seldom."),
    Because.MET_BY_BETTER: N_("Mostly better cards would accept {call}."),
    Because.FRIGHTENS: N_("{call} now would frighten off rivals who may pay later."),
    Because.WORTH_THE_PRICE: N_("You win this often enough for what it costs at this score."),
    Because.THEY_SHOW_MORE: N_("These rivals seldom bet like this without better cards."),
    Because.PARTNER_MAY_KNOW: N_("Your partner can still accept, so passing costs nothing."),
    Because.HIGHER_WINS_MORE: N_("From how they have played, {other} wins the hand less often."),
    Because.KEEPING_WINS_MORE: N_("From how they have played, it pays to keep {other}."),
    Because.DOES_BETTER: N_("Played out many times, {other} does worse."),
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


def _reason_text(view: SeatView, reason: Because, better: Move, worse: Move) -> str:
    call = in_question(view, better, worse)
    return sentence(tr(_REASONS[reason], call=_in_a_sentence(call), other=_in_a_sentence(worse)))


def hint_title(hint: Hint) -> str:
    if hint.maxim:
        return saying(hint.maxim)
    move = move_name(hint.move)
    return tr("An exception: {move}.", move=move) if hint.overruled else f"{sentence(move)}."


def hint_text(hint: Hint) -> str:
    if hint.maxim and hint.advice:
        _, card, number, seat = hint.advice
        some_three = card is not None and card.strength == THREE and card in hint.view.unseen
        name = tr("a three") if some_three else the_card(card) if card else ""
        said = [word_text(word) for _, speaker, word in hint.view.talk if speaker == seat]
        template = hint_template(hint.maxim, hint.move, card is not None)
        return sentence(tr(template, move=_in_a_sentence(hint.move), card=name, n=number, word="".join(said[-1:])))
    if hint.reason is None or hint.other is None:
        return tr("No other move is any different.")
    reason = _reason_text(hint.view, hint.reason, hint.move, hint.other)
    if hint.overruled is None:
        return reason
    return tr("Usually: “{maxim}”", maxim=saying(hint.overruled)) + f" {reason}"


def end_name(end: End) -> str:
    return tr(_ENDS[end])


def grade_name(grade: Grade) -> str:
    return tr(_GRADES[grade])


def why(verdict: Verdict) -> str:
    hint, played = verdict.hint, verdict.played
    parts = [hint_title(hint), hint_text(hint)] if hint.maxim or hint.overruled else [hint_text(hint)]
    if verdict.objection:
        parts.append(_reason_text(hint.view, verdict.objection, hint.move, played))
    if verdict.grade is not Grade.GOOD:
        parts.insert(0, tr("Better: {move}.", move=move_name(hint.move)))
    elif played != hint.move:
        parts.insert(0, tr("The coach's own choice: {move}.", move=move_name(hint.move)))
    return " ".join(parts)


def request_text(request: Request) -> str:
    """What a partner adds in asking permission."""
    return tr("It is a bluff.") if request.bluff else tr("We have the cards for it.")


def permission_hint_text(appraisal: RequestAppraisal) -> str:
    best = appraisal.best
    if best == appraisal.request.move:
        return tr("Let your partner go ahead: the cards are worth it.")
    answer = tr("Tell your partner not to.") if best is None else tr("Better: {move}.", move=move_name(best))
    if appraisal.bet_chance < 0.5:
        return f"{answer} " + tr("Your side is likelier to lose this bet than to win it.")
    return f"{answer} " + tr("Your side may well win, but raising so much gains too little for the risk.")
