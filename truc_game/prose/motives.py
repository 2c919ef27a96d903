"""An AI's account of a move, in its own voice."""

from truc_game.coach.motives import Account, Motive
from truc_game.i18n import N_, tr
from truc_game.prose.words import sentence, the_card, word_text

_MOTIVES = {
    Motive.NO_CHOICE: N_("I had no other card to play."),
    Motive.TOLD_TO: N_("I went by what I had been told: “{word}”"),
    Motive.LEFT_THE_ENVIT: N_("I had {n}, but we had agreed that you open the envit."),
    Motive.HABIT: N_("It is a habit of mine, whatever I hold."),
    Motive.OVERHEARD: N_("I had found out something of the other side's cards: “{word}”"),
    Motive.PARTNER_TOLD: N_("I went by my partner's cards: “{word}”"),
    Motive.PARTNER_TOLD_LITTLE: N_("What my partner had told me was not enough: “{word}”"),
    Motive.PASSED_POOR_ENVIT: N_("I had only {n}, but my partner might have more."),
    Motive.PASSED_POOR_CARDS: N_("I held no good card, but my partner might."),
    Motive.PASSED_ENVIT: N_("My {n} did not settle it, so I passed the question on."),
    Motive.PASSED_TRUC: N_("My cards did not settle it, so I passed the question on."),
    Motive.REFUSAL_LOSES_CAMA: N_("Refusing would have given away the leg."),
    Motive.SURE_WIN: N_("From what I knew, we could not lose that bet."),
    Motive.SURE_LOSS: N_("From what I knew, we could not win that bet."),
    Motive.SEEN_BLUFFING: N_("I had seen a bluff from that chair, so this time I did not believe it."),
    Motive.SEEN_HONEST: N_("Every bet that I had seen from that chair had cards behind it, so I believed this one."),
    Motive.ENVIT_BLUFF: N_("It was a bluff: I knew of only {n}, and hoped for a refusal."),
    Motive.TRUC_BLUFF: N_("It was a bluff: I expected to lose the tricks, and hoped for a refusal."),
    Motive.ENOUGH_ENVIT: N_("I knew of an envit of {n} on our side, and thought it enough."),
    Motive.CURIOUS_OF_ENVIT: N_("With {n} we were likely behind, but I thought it worth the price to see."),
    Motive.POOR_ENVIT: N_("I knew of no more than {n} on our side, and that call sounded like more."),
    Motive.LIKELY_TRICKS: N_("From my cards and those on the table, I expected us to take the tricks."),
    Motive.CURIOUS_OF_TRICKS: N_("We were likely behind, but I thought it worth the price to see."),
    Motive.UNLIKELY_TRICKS: N_("From my cards and those on the table, I expected us to lose the tricks."),
    Motive.TOO_DEAR: N_("We may have been ahead, but not by enough for me to risk that much."),
    Motive.HID_IT: N_("I was giving that card up, and did not want it seen."),
    Motive.ALL_ALIKE: N_("My cards were all worth the same."),
    Motive.PARTNER_WINNING: N_("We were winning the trick with {card}, so I saved my cards."),
    Motive.PARTNER_COMING: N_("I left the trick to my partner, who had signalled: “{word}”"),
    Motive.CANNOT_BEAT: N_("I had nothing that beat {card}."),
    Motive.CHEAPEST_WINNER: N_("It was my lowest card that beat {card}."),
    Motive.MADE_SURE: N_("A rival was still to play, so I played high for the trick."),
    Motive.WANTED_THE_TRICK: N_("I wanted that trick, and did not think of saving a card."),
    Motive.TIED: N_("I was content to tie with {card}."),
    Motive.LED_BEST: N_("I led my best, to fight for this trick."),
    Motive.KEPT_BEST: N_("I was keeping {card} for a later trick."),
}  # fmt: skip


def account_text(account: Account) -> str:
    card = the_card(account.card) if account.card else ""
    word = word_text(account.word) if account.word else ""
    return sentence(tr(_MOTIVES[account.motive], card=card, word=word, n=account.envit))
