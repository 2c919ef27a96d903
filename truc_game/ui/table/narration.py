"""The table in words: who is who, why points are scored, and what has happened in this hand."""

from truc_game.i18n import tr
from truc_game.prose.words import cry, move_name, points_text, sentence, word_text
from truc_game.rules.events import Scored
from truc_game.rules.hand import Hand, Reason
from truc_game.rules.hearing import Utterance
from truc_game.rules.moves import ACCEPT, HIDDEN, Bid, Call
from truc_game.rules.talk import RETORTS, SIGNALS, UNSPOKEN
from truc_game.rules.teams import Team
from truc_game.rules.tricks import Trick
from truc_game.ui.render.text import printable
from truc_game.ui.table.tableau import Tableau


def name_of(table: Tableau, seat: int, longest: int = 16) -> str:
    name = printable(table.sitters[seat].name)
    return (name if len(name) <= longest else name[: longest - 1] + "…") or tr("You")


def gain_text(table: Tableau, team: Team, won: int) -> str:
    points = points_text(won, table.rules.cama)
    if table.rules.players > 2:
        gain = tr("{points} for us", points=points) if team is table.team else tr("{points} for them", points=points)
    elif team is table.team:
        gain = tr("{points} for you", points=points)
    else:
        gain = tr("{points} for {name}", points=points, name=name_of(table, table.others[0], 12))
    return sentence(gain)


def reason_text(table: Tableau, scored: Scored) -> str:
    hand = table.hand
    assert hand is not None
    match scored.reason:
        case Reason.TRICKS:
            return _how_the_tricks_went(hand)
        case Reason.ENVIT:
            won, lost = (show.value for show in hand.shows)
            if won == lost:
                return tr("The envits tie at {n}: the one earlier in playing order wins.", n=won)
            return tr("An envit of {won} beats one of {lost}.", won=won, lost=lost)
        case Reason.FOLD:
            return tr("The hand was given up.")
        case Reason.ENVIT_REFUSED | Reason.TRUC_REFUSED:
            bet = hand.envit if scored.reason is Reason.ENVIT_REFUSED else hand.truc
            assert bet is not None
            return tr("“{call}” was refused.", call=move_name(bet.call))


def _how_the_tricks_went(hand: Hand) -> str:
    pardes = hand.taken.count(None)
    if not pardes:
        return tr("Two tricks win the hand.")
    if pardes == len(hand.taken):
        return tr("Three ties: the side of the first player wins.")
    return tr("After a tie, whoever took a trick first wins.")


def _taken_text(table: Tableau, winner: int | None) -> str:
    if winner is None:
        return tr("The trick is tied: parda")
    return (
        tr("You take the trick") if winner == table.seat else tr("{name} takes the trick", name=name_of(table, winner))
    )


def trick_text(table: Tableau, trick: Trick) -> str:
    plays = (f"{name_of(table, seat)}: {move_name(card or HIDDEN)}" for seat, card in trick.plays)
    return "\n".join([_taken_text(table, trick.winner), *plays])


def asked_text(table: Tableau, explain: bool) -> str:
    """What the player is asked when the word is theirs."""
    hand = table.hand
    assert hand is not None
    if bet := hand.waiting:
        name, stake = name_of(table, bet.caller, 12), points_text(bet.worth, table.rules.cama)
        call = move_name(bet.call).lower()
        if bet.worth < table.rules.cama and hand.stakes_cama(ACCEPT):
            return tr("{name} calls {call}: {stake}. Losing costs the leg.", name=name, call=call, stake=stake)
        return tr("{name} calls {call}: play for {stake}?", name=name, call=call, stake=stake)
    if not hand.plays:
        return tr("You are first: lead a card.") if explain else tr("You are the mà.")
    return tr("Your turn: play a card.") if explain else tr("Your turn")


def signal_text(table: Tableau, said: Utterance) -> str:
    """A signal or a piece of advice, with what is known of its truth and of who saw it."""
    facts = [tr("a feint")] if said.feint else []
    if said.caught_by:
        facts.append(tr("seen by: {names}", names=_names(table, said.caught_by)))
    if said.taken_in:
        facts.append(tr("believed by: {names}", names=_names(table, said.taken_in)))
    return word_text(said.word) + (f" ({'; '.join(facts)})" if facts else "")


def _names(table: Tableau, seats: list[int]) -> str:
    return ", ".join(name_of(table, seat, 10) for seat in seats)


def log_lines(table: Tableau) -> list[tuple[int | None, str]]:
    """Each call, card and word of the hand so far, with its seat; and with none, how each trick ended."""
    assert table.hand is not None
    lines: list[tuple[int | None, str]] = []
    hand, log = table.hand.start(), table.hand.log
    for at in range(len(log) + 1):
        for said in table.talk_so_far:
            if said.at == at and said.word not in RETORTS:
                lines.append((said.seat, _talk_text(table, said)))
        for seat, move in log[at : at + 1]:
            lines.append((seat, cry(move) if isinstance(move, Call | Bid) else sentence(move_name(move))))
            tricks, hand = len(hand.tricks), hand.after(move)
            if len(hand.tricks) > tricks:
                lines.append((None, _taken_text(table, hand.tricks[-1].winner)))
    for seat, cards in table.hand.shown:
        lines.append((seat, tr("cards shown: {cards}", cards=", ".join(map(move_name, cards)))))
    return lines + [(said.seat, word_text(said.word)) for said in table.talk_so_far if said.word in RETORTS]


def _talk_text(table: Tableau, said: Utterance) -> str:
    if said.word in SIGNALS:
        return tr("signal: {signals}", signals=signal_text(table, said))
    return signal_text(table, said) if said.word in UNSPOKEN else word_text(said.word)
