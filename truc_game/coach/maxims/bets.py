"""The maxims of the envit, the truc and the score. Their numbers were set against the search at the default table."""

from truc_game.ai.exact.claims import ABOUT_THE_ENVIT, claims_of
from truc_game.ai.search.heeding import asked_for
from truc_game.ai.sizes import MIDDLING_BET, SMALL_BET
from truc_game.coach.maxims.maxim import Advice
from truc_game.coach.maxims.sight import Sight
from truc_game.rules.cards import THREE, Card
from truc_game.rules.moves import ACCEPT, ENVIT, FALTA, PASS, REFUSE, TORNE, TRUC, TRUC_CALLS
from truc_game.rules.talk import CARD_SIGNALS, ENVIT_SIGNALS, GOOD_ENVIT, SIGNALS, Word

ACCEPTS_ENVIT, ACCEPTS_TORNE, BEST_ENVIT = 30, 32, 33
_MORE_TO_OPEN = {2: 0, 4: 0, 6: 2, 8: 3}  # than a good envit, by the table's size
_CALLS_IF_BEATEN_BY, _ACCEPTS_IF_BEATEN_BY = 1, 2  # cards, at most
_WEAK_NUMBER = 6
_PAY_TO_SEE = ("novice", "club")


def nothing_to_lose(at: Sight) -> Advice | None:
    bet = at.hand.waiting
    if bet and bet.before >= min(at.they_lack, bet.worth):
        return Advice(ACCEPT)
    free = not bet and at.they_lack == 1 < at.we_lack and TRUC in at.legal
    return Advice(TRUC) if free and not (ENVIT in at.legal and at.envit >= GOOD_ENVIT) else None


def enough_is_enough(at: Sight) -> Advice | None:
    tempted = at.truc_call and at.great_cards and at.trick and not at.hand.waiting
    return Advice(None, number=at.we_lack) if tempted and at.hand.stake >= at.we_lack else None


def _opens_envit(at: Sight) -> bool:
    return ENVIT in at.legal and at.envit >= GOOD_ENVIT + _MORE_TO_OPEN[at.view.rules.players]


def envit_first(at: Sight) -> Advice | None:
    return Advice(ENVIT, number=at.envit) if at.truc_waits and _opens_envit(at) else None


def last_opens(at: Sight) -> Advice | None:
    """Only where the partner who follows knows of the envit, which takes a signal."""
    known = any(said.word in ENVIT_SIGNALS.values() for said in at.view.talk)
    waits = _opens_envit(at) and known and at.partner_follows and not at.hand.waiting
    return Advice(None, number=at.envit) if waits else None


def call_envit(at: Sight) -> Advice | None:
    early = at.partner_follows and (at.envit == GOOD_ENVIT or last_opens(at))
    return Advice(ENVIT, number=at.envit) if _opens_envit(at) and not at.hand.waiting and not early else None


def believe_your_eyes(at: Sight) -> Advice | None:
    """A caught signal that beats all that the team is known to hold."""
    best = max((card.strength for card in at.good_cards), default=0)
    for _, seat, word in at.view.overheard if at.hand.waiting else ():
        card = next((card for card in at.view.unseen if CARD_SIGNALS.get(card) is word), None)
        envit = next((envit for envit, signal in ENVIT_SIGNALS.items() if signal is word), 0)
        if at.envit_waits and envit > at.envit >= ACCEPTS_ENVIT:
            return Advice(REFUSE, number=envit, seat=seat)
        if at.truc_waits and card and card.strength > best >= THREE and at.trick and not at.won_first:
            return Advice(REFUSE, card, seat=seat)
    return None


def ask_partner(at: Sight) -> Advice | None:
    """With nothing of one's own, before refusing for a partner who has told nothing."""
    if PASS not in at.legal:
        return None
    talk, own = at.view.talk, at.view.held
    silent = [
        mate
        for mate in at.hand.may_be_asked
        if not any(claim.word in (*SIGNALS, *ABOUT_THE_ENVIT) for claim in claims_of(at.hand, talk, mate))
    ]
    if at.envit_waits:
        return Advice(PASS) if silent and at.envit < ACCEPTS_ENVIT else None
    poor = all(card.strength <= THREE for card in own) and at.sure_truc is None
    return Advice(PASS) if poor and any(map(at.hand.cards_left, silent)) else None


def torne_with_the_best(at: Sight) -> Advice | None:
    raises = at.envit_waits and at.envit == BEST_ENVIT and at.hand.envit and at.hand.envit.worth < at.we_lack
    return Advice(TORNE, number=at.envit) if raises and TORNE in at.legal else None


def thirty_to_accept(at: Sight) -> Advice | None:
    bet = at.hand.waiting
    if not (bet and at.envit_waits and bet.worth <= SMALL_BET):
        return None
    return Advice(ACCEPT if at.envit >= ACCEPTS_ENVIT else REFUSE, number=at.envit)


def dear_envit(at: Sight) -> Advice | None:
    bet = at.hand.waiting
    if not (bet and at.envit_waits and bet.worth > SMALL_BET):
        return None
    needed = ACCEPTS_TORNE if bet.worth <= MIDDLING_BET else BEST_ENVIT
    return Advice(ACCEPT if at.envit >= needed else REFUSE, number=at.envit)


def bet_the_sure(at: Sight) -> Advice | None:
    if at.envit_waits:
        bet = at.hand.envit
        gains = bet and FALTA in at.legal and TORNE not in at.legal and at.hand.worth(FALTA) > bet.worth
        return Advice(FALTA if gains else ACCEPT) if at.sure_envit and TORNE not in at.legal else None
    if not at.sure_truc:
        return None
    standing = at.hand.truc.worth if at.hand.truc else 1
    if at.truc_call and at.trick and standing < at.we_lack:
        return Advice(at.truc_call)
    return Advice(ACCEPT) if at.truc_waits else None


def heed_partner(at: Sight) -> Advice | None:
    call = asked_for(at.view)
    orders = [said for said in at.view.talk if said.word in (Word.TRUCA, Word.ENVIDA) and said.seat != at.view.seat]
    return Advice(call, seat=orders[-1].seat) if call in (TRUC, ENVIT) and orders else None


def patience(at: Sight) -> Advice | None:
    great = [card for card in at.view.held if card.strength > THREE]
    return Advice(None) if not at.trick and not at.hand.waiting and TRUC in at.legal and len(great) > 1 else None


def _best_live_card(at: Sight) -> Card | None:
    """The team's best good card, if it can still take the trick that decides."""
    deciding = at.trick == 2 or at.after_parda
    needed = at.theirs + (not at.won_first) if deciding else 0
    return next((card for card in at.good_cards if card.strength >= needed), None)


def trick_and_great_card(at: Sight) -> Advice | None:
    card, one_to_go = _best_live_card(at), at.won_first or at.after_parda or at.trick == 2
    if card is None or at.hand.waiting or TRUC not in at.legal or not one_to_go or at.we_lack == 1:
        return None
    beaten_by = at.beaten_by(card)
    return Advice(TRUC, card, beaten_by) if beaten_by <= _CALLS_IF_BEATEN_BY else None


def bluff_the_weak(at: Sight) -> Advice | None:
    """In the last trick, against a rival who is not known to pay to see."""
    threat, view = at.best_laid(ours=False), at.view
    curious = any(view.profile(rival).level in _PAY_TO_SEE for rival in view.rules.rivals(view.seat))
    if at.trick < 2 or TRUC not in at.legal or threat is None or curious or at.they_lack <= SMALL_BET:
        return None
    weak = threat.strength < THREE and threat.number <= _WEAK_NUMBER
    return Advice(TRUC, threat) if weak and at.sure_truc is False and not at.rival_follows else None


def raises_are_true(at: Sight) -> Advice | None:
    bet, card = at.hand.waiting, _best_live_card(at)
    if not (bet and at.truc_waits and bet.call in TRUC_CALLS[1:]) or at.sure_truc:
        return None
    return Advice(REFUSE) if card is None or at.beaten_by(card) > _CALLS_IF_BEATEN_BY else None


def count_the_beaters(at: Sight) -> Advice | None:
    if not at.truc_waits or not (at.trick == 2 or at.after_parda):
        return None
    card = _best_live_card(at)
    if card is None or at.sure_truc is False:
        return Advice(REFUSE)
    beaten_by = at.beaten_by(card)
    return Advice(ACCEPT if beaten_by <= _ACCEPTS_IF_BEATEN_BY else REFUSE, card, beaten_by)


def trick_in_hand(at: Sight) -> Advice | None:
    if not (at.truc_waits and at.won_first and at.trick == 1):
        return None
    return Advice(ACCEPT, at.good_cards[0]) if at.good_cards else Advice(REFUSE)


def two_tricks_two_cards(at: Sight) -> Advice | None:
    if not at.truc_waits or not (at.trick == 0 or (at.lost_first and at.trick == 1)):
        return None
    if at.sure_truc is False:
        return Advice(REFUSE, at.best_laid(ours=False))
    cards = at.good_cards
    enough = len(cards) > 1 and at.beaten_by(cards[0]) <= _CALLS_IF_BEATEN_BY
    return Advice(ACCEPT, cards[0]) if enough else Advice(REFUSE)


def quiet_without_cards(at: Sight) -> Advice | None:
    return Advice(None) if at.truc_call and not at.hand.waiting and not at.sure_truc else None
