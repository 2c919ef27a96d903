"""Each maxim's saying, its rule, its picture, and what it says of a position."""

from typing import NamedTuple

from truc_game.coach.maxims.maxim import Maxim
from truc_game.i18n import N_, tr
from truc_game.rules.moves import ACCEPT, ENVIT, REFUSE, TRUC, Move


class Words(NamedTuple):
    saying: str
    rule: str
    # The table / the hand / a call. On the table + marks a partner's card, ? one that a partner has signalled and
    # ! one that a rival has. In the hand * marks what the maxim is about.
    picture: str
    hint: str


MAXIMS = {
    Maxim.CHEAPEST_WINNER: Words(
        N_("Kill with the lowest that kills."),
        N_("When any of your cards would take the trick, spend the lowest of them."),
        "6o / 4c 7b* 1b",
        N_("{move} is your lowest card that beats {card}."),
    ),
    Maxim.LOSE_LOW: Words(
        N_("If you must lose, lose with your worst."),
        N_("When nothing of yours beats the card on the table, give up your lowest."),
        "1e / 4b* 6o 3b",
        N_("Nothing of yours beats {card}, so give up {move}."),
    ),
    Maxim.PARTNERS_TRICK: Words(
        N_("Your partner's trick is yours."),
        N_("When your partner's good card is winning, do not spend one of yours on top of it."),
        "+3o 6e / 5b* 6c 7e",
        N_("Your partner is winning with {card}, so throw {move}."),
    ),
    Maxim.FIRST_TRICK: Words(
        N_("The first trick is half the hand."),
        N_("It also settles any tie. Lead a good card, and fight for it."),
        "/ 4c 3o* 7e",
        N_("It also settles any tie, so fight for it: lead {move}."),
    ),
    Maxim.CARD_THAT_HOLDS: Words(
        N_("With a rival behind you, play a card that holds."),
        N_("A middling card only takes the lead until the next rival plays. Use a three or better."),
        "5o / 6c 3b* 1b",
        N_("A rival still has to play, and could beat a lower card. Play {move}."),
    ),
    Maxim.NOTHING_GOES_LOW: Words(
        N_("With nothing, go low."),
        N_("With no three or better, leave the trick to the partner who plays after you."),
        "/ 4e* 6o 7b",
        N_("You have no three or better, and your partner is still to play. Throw {move}."),
    ),
    Maxim.KEEP_THE_BEST: Words(
        N_("Won the first? Keep your best for the last."),
        N_("With one trick taken, lead low. They must spend a good card on the second, and yours waits for the third."),
        "/ 5c* 7e",
        N_("Lead {move}. If they take this trick, you still have {card} for the last."),
    ),
    Maxim.BACK_TO_THE_WALL: Words(
        N_("Lost the first? Hold nothing back."),
        N_("A second lost trick ends the hand, so there is nothing to save a good card for."),
        "5b / 6c 7o*",
        N_("They have one trick, and this one would give them the hand. Play {move}."),
    ),
    Maxim.SURE_ROAD: Words(
        N_("Take the sure road."),
        N_("When one card wins the hand whatever they hold, play that one."),
        "/ 3o* 7e 1e",
        N_("With {move} your side cannot lose the tricks. With a lower card it still could."),
    ),
    Maxim.BEST_AFTER_PARDA: Words(
        N_("After a tie, your best."),
        N_("When the first trick is tied, the second decides the hand."),
        "+3o 3c / 5b 7o*",
        N_("The first trick was tied, so this one decides. Play {move}."),
    ),
    Maxim.PARDA_WINS: Words(
        N_("With the first trick, a tie wins."),
        N_("Whoever took the first trick wins the hand with a tie, so there is no need to beat the card."),
        "3c / 3e* 1b",
        N_("Your side took the first trick, so it is enough to tie {card}. Play {move}."),
    ),
    Maxim.PARDA_BEATS_LOSING: Words(
        N_("A tie is better than a loss."),
        N_("When your best card only equals theirs, tie the trick rather than give it away."),
        "3c / 4o 6b 3e*",
        N_("You cannot beat {card}, but {move} ties it."),
    ),
    Maxim.LEAVE_IT_TO_PARTNER: Words(
        N_("One good card a trick is enough."),
        N_("When a partner who plays after you has signalled a winner, go low."),
        "?1e 6o / 5o* 3b 7o",
        N_("Your partner plays after you and has signalled {card}, so throw {move}."),
    ),
    Maxim.HEED_PARTNER: Words(
        N_("Do as your partner says."),
        N_("A partner who speaks knows something that you do not."),
        "+4e 7c / 5o 3b*",
        N_("Your partner has said “{word}” Play {move}."),
    ),
    Maxim.ASK_PARTNER: Words(
        N_("With nothing, ask your partner."),
        N_("Before you refuse for a partner who has told you nothing, pass the question. It costs nothing."),
        "/ 4b 5o 6e / pass",
        N_("You have little, and your partner has told you nothing. Pass the question."),
    ),
    Maxim.BELIEVE_YOUR_EYES: Words(
        N_("Believe what you catch."),
        N_("Most signals are true. When a caught one beats all that you hold, refuse."),
        "!1b / 3o 7o / refuse",
        N_("You caught the signal of {card}, which beats all that you know your side to hold. Refuse."),
    ),
    Maxim.CALL_ENVIT: Words(
        N_("A good envit is called, or it is lost."),
        N_("Call it with 29 or more, and with 28 if you are the last of your side to play."),
        "/ 4e 6o* 3o* / envit",
        N_("Your side has {n}. Call envit before you play a card."),
    ),
    Maxim.ENVIT_FIRST: Words(
        N_("The envit goes first."),
        N_("When they call truc and you have a good envit, call it before you answer."),
        "/ 4e 7c* 5c* / envit",
        N_("Your side has {n}. Call envit now: after answering the truc you cannot."),
    ),
    Maxim.LAST_OPENS: Words(
        N_("Let them walk into it."),
        N_("With a signalled envit and your partner still to play, keep quiet. They may call it, and if not your partner will."),
        "/ 5e* 7c 6c",
        N_("Your partner knows of the {n}, and can still call it. Play {move}, and let them speak first."),
    ),
    Maxim.THIRTY_TO_ACCEPT: Words(
        N_("Thirty to accept."),
        N_("Whoever calls envit usually has about 30. With less, pay the one point."),
        "/ 4e 6b* 4b* / accept",
        N_("Your side has {n}, which is enough for a plain envit. Accept."),
    ),
    Maxim.TORNE_WITH_THE_BEST: Words(
        N_("With 33, come back at them."),
        N_("Raise an envit only with the best there is."),
        "/ 4e 7o* 6o* / torne",
        N_("Your side has 33, the best there is. Raise with torne."),
    ),
    Maxim.DEAR_ENVIT: Words(
        N_("A dear envit wants the best."),
        N_("Accept a torne with 32, and a large falta only with 33."),
        "/ 5e 7b* 4b* / refuse",
        N_("Your side has {n}, which is enough even for this much. Accept."),
    ),
    Maxim.BET_THE_SURE: Words(
        N_("What cannot lose, bet."),
        N_("Once the first trick is over and you cannot lose, call or raise."),
        "/ 4c 1e* / truc",
        N_("Your side cannot lose this bet, so make it worth more: {move}."),
    ),
    Maxim.PATIENCE: Words(
        N_("Great cards keep quiet at first."),
        N_("A truc in the first trick tells them that you are strong. Let them spend a card, or call it themselves."),
        "/ 5c 7e* 1b*",
        N_("A truc now would give your two great cards away. Play {move}, and call later."),
    ),
    Maxim.TRICK_AND_GREAT_CARD: Words(
        N_("One trick to go and a great card: truc."),
        N_("When one more trick wins the hand and at most one card can beat yours, call."),
        "/ 5c 1b* / truc",
        N_("One more trick wins the hand, and at most one unseen card beats {card}. Call truc."),
    ),
    Maxim.QUIET_WITHOUT_CARDS: Words(
        N_("In doubt, keep quiet."),
        N_("They accept with good cards and refuse with bad ones. So a call with middling cards loses more than it wins."),
        "/ 3c*",
        N_("Rivals with better cards would accept a call, and the rest can refuse. So just play {move}."),
    ),
    Maxim.TWO_TRICKS_TWO_CARDS: Words(
        N_("Two tricks take two cards."),
        N_("With no trick yet, accept a truc only if your side has one of the two best cards left and another good one."),
        "/ 4c 3o* 1b* / accept",
        N_("You need two tricks, and your side has {card} and another good card. Accept."),
    ),
    Maxim.TRICK_IN_HAND: Words(
        N_("With a trick in hand, one good card will do."),
        N_("With the first trick taken, a three or better is enough to see a truc."),
        "/ 5c 3e* / accept",
        N_("You have one trick, and {card} may take another. Accept."),
    ),
    Maxim.COUNT_THE_BEATERS: Words(
        N_("Count the cards that beat yours."),
        N_("When one trick decides, accept if two unseen cards at most can beat your side's best."),
        "/ 7e* / accept",
        N_("This trick decides, and at most two unseen cards beat {card}. Accept."),
    ),
    Maxim.RAISES_ARE_TRUE: Words(
        N_("A raise is seldom a lie."),
        N_("Whoever raises a truc nearly always has the cards. Stay only with one that can hardly be beaten."),
        "/ 5o 3c / refuse",
        N_("They have raised, so expect great cards. None that you know of on your side is safe against those. Refuse."),
    ),
    Maxim.BLUFF_THE_WEAK: Words(
        N_("Bluff at a weak card."),
        N_("When their last card is poor and yours is poorer, a careful rival may refuse. Never try it on one who pays to see."),
        "5e / 4b* / truc",
        N_("You cannot beat {card}, but they cannot know that. Call truc, as a bluff."),
    ),
    Maxim.NOTHING_TO_LOSE: Words(
        N_("With nothing to lose, play on."),
        N_("When they lack one point, or refusing gives them the leg, a bet can cost you nothing more."),
        "/ 4c 5o 6e / accept",
        N_("They lack 1 point, so a truc can cost you nothing more. Call it."),
    ),
    Maxim.ENOUGH_IS_ENOUGH: Words(
        N_("Enough is enough."),
        N_("When the points at stake already win you the leg, a raise can only lose more."),
        "/ 5c 1b*",
        N_("The points at stake already win you the leg. Just play {move}."),
    ),
}  # fmt: skip
# For the maxims that can also advise otherwise: by that answer, and by whether the advice names a card.
_OTHER_HINTS: dict[tuple[Maxim, Move, bool], str] = {
    (Maxim.BELIEVE_YOUR_EYES, REFUSE, False): N_("You caught the signal of {n}, which beats your side's envit. Refuse."),
    (Maxim.THIRTY_TO_ACCEPT, REFUSE, False): N_("You know of only {n} on your side, and whoever calls usually has more. Refuse."),
    (Maxim.DEAR_ENVIT, REFUSE, False): N_("You know of only {n} on your side, and this much is asked with the very best. Refuse."),
    (Maxim.HEED_PARTNER, TRUC, False): N_("Your partner has told you to call truc, and sees cards that you do not. Call it."),
    (Maxim.HEED_PARTNER, ENVIT, False): N_("Your partner has told you to call envit, and sees cards that you do not. Call it."),
    (Maxim.BET_THE_SURE, ACCEPT, False): N_("Your side cannot lose this bet. Accept."),
    (Maxim.TWO_TRICKS_TWO_CARDS, REFUSE, False): N_("That takes one of the two best cards left and another good one. You cannot count on those. Refuse."),
    (Maxim.TWO_TRICKS_TWO_CARDS, REFUSE, True): N_("You need two tricks, and with {card} on the table your side cannot take both. Refuse."),
    (Maxim.TRICK_IN_HAND, REFUSE, False): N_("You have one trick, but know of no good card for another. Refuse."),
    (Maxim.COUNT_THE_BEATERS, REFUSE, True): N_("This trick decides, and {n} unseen cards beat {card}. That is too many: refuse."),
    (Maxim.COUNT_THE_BEATERS, REFUSE, False): N_("This trick decides, and you know of no good card that can take it. Refuse."),
    (Maxim.NOTHING_TO_LOSE, ACCEPT, False): N_("Refusing would cost you as much as losing. Accept."),
}  # fmt: skip
# Each with its first maxim.
CHAPTERS = {
    Maxim.CHEAPEST_WINNER: N_("Which card"),
    Maxim.BEST_AFTER_PARDA: N_("Ties and partners"),
    Maxim.CALL_ENVIT: N_("The envit"),
    Maxim.BET_THE_SURE: N_("The truc and the score"),
}


def saying(maxim: Maxim) -> str:
    return tr(MAXIMS[maxim].saying)


def hint_template(maxim: Maxim, move: Move, names_a_card: bool) -> str:
    """In English, as the catalogues know it."""
    return _OTHER_HINTS.get((maxim, move, names_a_card), MAXIMS[maxim].hint)
