"""The names of cards, calls, signals and levels, and what each means."""

from truc_game.i18n import N_, language, tr, trn
from truc_game.rules.cards import Card
from truc_game.rules.hand import Hand
from truc_game.rules.moves import ACCEPT, FOLD, PASS, REFUSE, Bid, Call, FaceDown, Move
from truc_game.rules.talk import ENVIT_NUMBERS, Word
from truc_game.rules.teams import team_of
from truc_game.rules.view import WhyAsked

_SUITS = {"o": N_("coins"), "c": N_("cups"), "e": N_("swords"), "b": N_("clubs")}
_PIP_CARDS = {"o": N_("{n} of coins"), "c": N_("{n} of cups"), "e": N_("{n} of swords"), "b": N_("{n} of clubs")}
# Bare, and as it stands in a sentence. Most languages have a name of its own for each of these.
_TOP_CARDS = {
    "1e": (N_("ace of swords"), N_("the ace of swords")),
    "1b": (N_("ace of clubs"), N_("the ace of clubs")),
    "7e": (N_("7 of swords"), N_("the 7 of swords")),
    "7o": (N_("7 of coins"), N_("the 7 of coins")),
}
_CARD_NUMBERS = {2: N_("2"), 3: N_("3"), 4: N_("4"), 5: N_("5"), 6: N_("6"), 7: N_("7")}  # Basque has a word for each

# As a button names it, as a player says it, and what it means. English keeps the Valencian words.
_CALLS = {
    Call.TRUC: (N_("Truc"), N_("Truque!"), N_("Truc: a bet on the tricks. The hand becomes worth 2 points instead of 1.")),
    Call.RETRUC: (N_("Retruc"), N_("Retruque!"), N_("Retruc: accepts the truc and raises it to 3 points.")),
    Call.QUATRE_VAL: (N_("Quatre val"), N_("Quatre val!"), N_("Quatre val, “worth four”: raises the retruc to 4 points.")),
    Call.JOC_FORA: (N_("Joc fora"), N_("Joc fora!"), N_("Joc fora, “game out”: whoever takes the tricks wins the whole leg.")),
    Call.ENVIT: (N_("Envit"), N_("Envide!"), N_("Envit: a side bet of 2 points on who has the best two cards of one suit.")),
    Call.TORNE: (N_("Torne"), N_("Torne!"), N_("Torne, “again”: accepts the envit and raises it by 2 points.")),
    Call.FALTA: (N_("La falta"), N_("La falta!"), N_("La falta, “the rest”: an envit for the whole leg while both teams are in its first half, and then for what the leader lacks.")),
    Call.ACCEPT: (N_("Vull"), N_("Vull!"), N_("Accept (vull, “I want it”) takes the bet.")),
    Call.REFUSE: (N_("No vull"), N_("No vull."), N_("Refuse (no vull, “I don't want it”) turns the bet down, and pays what stood before it.")),
    Call.PASS: (N_("Tu dius"), N_("Tu dius!"), N_("Pass (tu dius, “you say”) hands the question to your next teammate.")),
    Call.FOLD: (N_("Me'n vaig"), N_("Me'n vaig."), N_("Fold (me'n vaig, “I'm off”) gives up the hand at its present value.")),
}  # fmt: skip
_GLOSSES = {Call.ACCEPT: "accept", Call.REFUSE: "refuse", Call.PASS: "pass", Call.FOLD: "fold", Call.RETRUC: "raise to 3",
            Call.QUATRE_VAL: "raise to 4", Call.JOC_FORA: "all in", Call.TORNE: "raise", Call.FALTA: "all-in envit"}  # fmt: skip

# What a signal says and how it is made; what a phrase is and what it means.
_WORDS = {
    Word.ESPASA: (N_("ace of swords"), N_("Raise the eyebrows")),
    Word.BASTO: (N_("ace of clubs"), N_("Wink")),
    Word.MANILLA_ESPASES: (N_("7 of swords"), N_("Tongue to one's own right")),
    Word.MANILLA_OROS: (N_("7 of coins"), N_("Tongue to one's own left")),
    Word.THREE: (N_("a three"), N_("Bite the lower lip")),
    Word.TWO: (N_("a two"), N_("A small puff")),
    Word.CEC: (N_("no good card"), N_("Close the eyes")),
    Word.ENVIT_33: (N_("envit of 33"), N_("Puff the cheeks")),
    Word.ENVIT_32: (N_("envit of 32"), N_("Lift the right shoulder")),
    Word.ENVIT_31: (N_("envit of 31"), N_("Lift the left shoulder")),
    Word.COMPTE: (N_("Compte!"), N_("I have caught a signal")),
    Word.QUE_TENS: (N_("Què tens?"), N_("signal to me again")),
    Word.TENS_ENVIT: (N_("Tens envit?"), N_("is your envit good?")),
    Word.QUANT_TENS: (N_("Quant tens?"), N_("what is your envit?")),
    Word.VOLEM: (N_("Volem?"), N_("do we accept?")),
    Word.VOLS_QUE_ENVIDE: (N_("Vols que envide?"), N_("shall I call envit?")),
    Word.VINE_A_MI: (N_("Vine a mi!"), N_("play low, I have it")),
    Word.A_TU: (N_("A tu!"), N_("this trick is up to you")),
    Word.NO_TINC_RES: (N_("No tinc res."), N_("no three or better")),
    Word.TINC_ENVIT: (N_("Tinc envit."), N_("I have 28 or more")),
    Word.NO_TINC_ENVIT: (N_("No tinc envit."), N_("I have under 28")),
    Word.NO_PUC: (N_("No puc."), N_("I cannot beat that card")),
    Word.ENVIDA: (N_("Envida!"), N_("call envit")),
    Word.NO_ENVIDES: (N_("No envides."), N_("call no envit")),
    Word.TRUCA: (N_("Truca!"), N_("call truc")),
    Word.JUGA_CALLAT: (N_("Juga callat!"), N_("make no calls")),
    Word.MATA_LA: (N_("Mata-la!"), N_("beat that card")),
    Word.EMPARDA: (N_("Emparda!"), N_("tie that card")),
    Word.WOULD_ACCEPT: (N_("I would accept."), ""),
    Word.WOULD_REFUSE: (N_("I would refuse."), ""),
    Word.WOULD_RAISE: (N_("I would raise."), ""),
    Word.WOULD_BLUFF: (N_("I would raise, as a bluff."), ""),
    Word.WOULD_OPEN: (N_("I would call envit."), ""),
    Word.WOULD_NOT_OPEN: (N_("I would not call envit."), ""),
    Word.BEN_JUGAT: (N_("Well played."), ""),
    Word.JA_ET_PILLARE: (N_("I'll catch you yet!"), ""),
    Word.QUINA_POR: (N_("Oh, how scary!"), ""),
    Word.A_PAGAR: (N_("Pay up!"), ""),
}
_NUMBERS = {word: number for number, word in ENVIT_NUMBERS.items()}
_WHY_ASKED = {
    WhyAsked.NEXT_TO_CALLER: N_(
        "You have no cards left, but a call is put to the next player, who speaks for the team."
    ),
    WhyAsked.OWN_BET_RAISED: N_("You have no cards left, but it is your bet that they have raised."),
    WhyAsked.PARTNER_PASSED: N_("You have no cards left, but your partner leaves the last word to you."),
}
_LEVELS = {"novice": N_("Novice"), "club": N_("Club"), "expert": N_("Expert"), "master": N_("Master")}
_TEMPERAMENTS = {"bold": N_("bold play"), "cautious": N_("cautious play"), "sly": N_("sly play")}


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def suit_name(suit: str) -> str:
    return tr(_SUITS[suit])


def card_name(card: Card) -> str:
    if card in _TOP_CARDS:
        return tr(_TOP_CARDS[card][0])
    return tr(_PIP_CARDS[card.suit], n=tr(_CARD_NUMBERS[card.number]))


def the_card(card: Card) -> str:
    """A card's name as it stands in a sentence."""
    return tr(_TOP_CARDS[card][1]) if card in _TOP_CARDS else tr("the {card}", card=card_name(card))


def listed(things: list[str]) -> str:
    return things[0] if len(things) == 1 else tr("{most} and {last}", most=", ".join(things[:-1]), last=things[-1])


def move_name(move: Move) -> str:
    if isinstance(move, Card):
        return card_name(move)
    if isinstance(move, FaceDown):
        return tr("{card}, face down", card=card_name(move.card)) if move.card else tr("a card face down")
    return f"{move_name(move.call)} {move.points}" if isinstance(move, Bid) else tr(_CALLS[move][0])


def cry(move: Call | Bid) -> str:
    """A call as it is said at the table."""
    return f"{cry(move.call)} ({move.points})" if isinstance(move, Bid) else tr(_CALLS[move][1])


def gloss(move: Call | Bid) -> str:
    """The English for a Valencian call. The other languages have words of their own."""
    return _GLOSSES.get(move, "") if language() == "en" and isinstance(move, Call) else ""


def meaning(call: Call) -> str:
    return tr(_CALLS[call][2])


def points_text(points: int, cama: int) -> str:
    return tr("the leg") if points >= cama else trn("{n} point", "{n} points", points)


def risk(hand: Hand, move: Call | Bid) -> str:
    """What a button puts at stake."""
    bet = hand.waiting
    if move is PASS:
        return tr("your partner answers")
    if move is FOLD or (bet and move is REFUSE):
        points = bet.before if bet else hand.stake
        closes = hand.to_act is not None and points >= hand.lacks(team_of(hand.to_act).rivals)
        return tr("they take the leg") if closes else tr("they take {n}", n=points)
    worth = bet.worth if bet and move is ACCEPT else hand.worth(move)
    return tr("play for the leg") if worth >= hand.rules.cama else tr("play for {n}", n=worth)


def word_text(word: Word) -> str:
    return tr("Tinc {n}.", n=_NUMBERS[word]) if word in _NUMBERS else tr(_WORDS[word][0])


def word_note(word: Word) -> str:
    return tr("my envit is {n}", n=_NUMBERS[word]) if word in _NUMBERS else tr(_WORDS[word][1])


def why_asked_text(why: WhyAsked) -> str:
    return tr(_WHY_ASKED[why])


def level_name(level: str) -> str:
    return tr(_LEVELS.get(level, ""))


def temperament_name(temperament: str) -> str:
    return tr(_TEMPERAMENTS[temperament])


def team_name(ours: bool, players: int) -> str:
    if players == 2:
        return tr("You") if ours else tr("Rival")
    return tr("Us") if ours else tr("Them")


def percent(share: float) -> str:
    """Whole percent, with a decimal for the small figures of a review."""
    number = f"{100 * abs(share):.{int(0 < abs(share) < 0.095)}f}".removesuffix(".0")
    return "−" * (share < 0) + tr("{n}%", n=number.replace(".", "." if language() == "en" else ","))
