"""What Amparo says as she shows each thing in the guided matches."""

from truc_game.coach.course.topics import Topic
from truc_game.i18n import N_

TOPICS = {
    Topic.SCORE: N_("A real match, joined near its end. Each hand wins a point. 24 points make a leg, and here one leg wins. Play any card."),
    Topic.ANY_SUIT: N_("You need not follow suit. Any card may be played, and only its strength counts."),
    Topic.THIRD_TRICK: N_("When each side has taken a trick, a third one decides the hand."),
    Topic.PARDA: N_("Two equal cards have tied a trick: that is a parda. The hand then goes to the earliest trick that has a winner."),
    Topic.TRUC: N_("You hold both aces. Call Truc before you play: if they accept, the hand is worth 2 points instead of 1."),
    Topic.THEIR_TRUC: N_("Now they call truc. Accept to play for 2 points, or refuse and give them 1 at once. Your cards are poor."),
    Topic.PARTNER_PASSES: N_("They asked me first. “Tu dius” means that I leave the answer to you."),
    Topic.ENVIT: N_("Two cards of one suit make an envit: 7 + 6 + 20 = 33, the best there is. Call it: a second bet, for 2 points."),
    Topic.ENVIT_CLOSES: N_("The envits are compared when the hand ends. One can be called only before your first card, and never after a truc is accepted."),
    Topic.THEIR_ENVIT: N_("Now they call envit. Yours is added up at your left. With less than 30, refuse: it costs only 1 point."),
    Topic.RAISE: N_("With both aces, do not just accept: raise. Retruc is worth 3, quatre val 4, and joc fora the whole leg."),
    Topic.RAISE_MADE: N_("That hand was raised. The sides take turns: only the one that was called may raise again."),
    Topic.THEIR_BLUFF: N_("Look at what Consol held: that bet had nothing behind it. It was a bluff, and now and then anyone makes one."),
    Topic.SIGNALS: N_("Partners signal with their faces: my eyebrows said the ace of swords. Yours reach me by themselves, and here no rival sees them."),
    Topic.TALK: N_("You can speak to me too. Talk, in the corner, has the questions and orders that fit the moment."),
    Topic.FALTA: N_("La falta is the greatest envit: at this score it is for all that the leader lacks. Without 33, refuse."),
    Topic.PASS: N_("I passed this one to you. When you are asked first and have nothing, you can pass to me too: look under More."),
    Topic.BLUFF: N_("We have nothing, but they cannot see that. Call Truc all the same, and they may refuse."),
    Topic.OUR_BLUFF: N_("They refused, so the bluff took the point. After a bluff of your own you may show your cards, but they will remember."),
    Topic.TORNE: N_("Torne raises an envit to 4 points. You have 33, so do not refuse this one."),
    Topic.HINT: N_("From here you are on your own. When in doubt, press Hint, and I will give you an old player's maxim."),
}  # fmt: skip
