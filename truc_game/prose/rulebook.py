"""The rules, page by page, for the reference inside the game."""

from typing import NamedTuple

from truc_game.i18n import N_
from truc_game.prose.house import DIFFERENCES
from truc_game.rules.moves import Call


class Page(NamedTuple):
    name: str  # also names its picture
    title: str
    paragraphs: tuple[str, ...]
    rulings: tuple[str, ...] = ()  # what the published rules leave open


_LOCAL = ("play_off=1", "twos=1", "late_envit=1")
PAGES = (
    Page(
        "cards",
        N_("The cards"),
        (
            N_("Truc uses 22 Spanish cards: the 3, 4, 5, 6 and 7 of coins, cups, swords and clubs, with the aces of swords and clubs. Here they are from strongest to weakest; those in one group are equal."),
            N_("Two teams sit in alternate seats and play anticlockwise. The player on the dealer's left cuts, and everyone gets three cards, one at a time. The player on the dealer's right is first (mà), and leads."),
        ),
        (N_("Eight players add the four twos, between the threes and the false sevens. The deal moves on one seat every hand, from one leg to the next too."),),
    ),
    Page(
        "tricks",
        N_("Tricks"),
        (
            N_("Each player lays any one card. The strongest takes the trick and leads the next. Two tricks win the truc, and play stops as soon as it is decided."),
            N_("If both teams share the strongest card, the trick is tied: parda. After any tie, the first trick that anyone took decides. Three ties go to the first player's team."),
        ),
        (N_("After a tie the first player leads. Partners who share the strongest card take the trick, and the one who played first leads."),),
    ),
    Page(
        "truc",
        N_("The truc"),
        (
            N_("On your turn, before laying your card, you may call truc. No card is played until the rivals accept (vull), refuse (no vull) or raise. A refusal ends the hand; otherwise the player whose turn it was goes on."),
            N_("Only the team that received the last call may raise it, by one step: at once, which accepts it, or later on any of its turns. With two players you may also fold on your turn, and give up the truc at its present value."),
        ),
        (N_("A refused joc fora pays 4."),),
    ),
    Page(
        "answering",
        N_("Who answers"),
        (N_("Whoever is asked answers for the whole team. A partner who is asked before you answers when it is plain, and otherwise passes with some advice. Click your partner to agree on something else."),),
        (
            N_("A call made on your turn is put to the next player. A call made in reply to a bet is put to whoever made that bet."),
            N_("You may pass the question (tu dius!) to your next teammate. The last one to be asked must answer."),
        ),
    ),
    Page(
        "count",
        N_("Counting an envit"),
        (
            N_("With two or three cards of one suit, add the two highest numbers and 20. With three different suits, your envit is your highest number. An ace is 1, and the best envit is 33."),
            N_("All three cards dealt count, played or not. The team of the player with the highest envit wins."),
        ),
        (N_("A tie goes to the player earliest in playing order. At the end of the hand each team's best player shows the cards that make their envit, even if they lie face down."),),
    ),
    Page(
        "envit",
        N_("The envit"),
        (N_("There is one envit a hand at most. Open it with envit or falta while you still hold three cards: on your turn, or in reply to truc. Then it is settled first, and you are asked about the truc again; earlier passes stand."),),
        (
            N_("There is no envit once a truc has been accepted."),
            N_("A refused envit scores at once. An accepted one scores when the hand ends, however it ends, and before the truc. If it closes the leg, the truc scores nothing."),
        ),
    ),
    Page(
        "score",
        N_("The score"),
        (
            N_("A leg (cama) is 24 points: the first 12 are the “bad” half (males) and the rest the “good” half (bones). It ends the moment a team reaches 24, even in the middle of a hand, and both scores return to 0. Two legs win the match."),
            N_("A falta is worth the whole leg while both teams are in the first half. After that it is worth what the leading team lacks to reach 24, whoever wins it."),
        ),
        (N_("A team with exactly 12 points is still in the first half."),),
    ),
    Page("signals", N_("Signals"), (N_("Partners tell each other their cards with their faces. Signals and talk are custom, not rules: they change nothing that is allowed. Only at an open table can a rival see them."),)),
    Page("talk", N_("Table talk"), (N_("Talk, in the table's corner, opens all of these. Your partner answers questions and follows orders, unless an order would throw away the hand."),)),
    Page(
        "open",
        N_("The open table"),
        (
            N_("Signal without being seen, watch the rivals, and beware of false signals. Click a rival to watch them from the next deal. Whatever is said aloud, the whole table hears."),
        ),
        (
            N_("Each player watches one rival, and catches each of their signals by lot. Only the one who caught it knows, until they warn their team (compte!). A warning, like the advice that goes with a pass, counts as a signal."),
            N_("Play waits for your signals. You may make all of the true ones, some or none, and once a hand a feint. A feint is caught more readily and looks true. Partners know to ignore it, but now and then one is taken in."),
        ),
    ),
    Page(
        "showing",
        N_("After the hand"),
        (
            N_("Once a hand is over, anyone may show the cards that they still hold. It changes no score. The game offers it to you when a bet of yours has been refused."),
            N_("The table remembers what it has seen, and nothing else. Show a bluff, and your next bets are accepted more often; show good cards, and they are believed."),
        ),
    ),
    Page("house", N_("House rules"), tuple(text for key, text in DIFFERENCES.items() if key not in (*_LOCAL, "open_table=1"))),
    Page("local", N_("Local rules"), tuple(DIFFERENCES[key] for key in _LOCAL)),
    Page("glossary", N_("Glossary"), ()),
    Page(
        "truco",
        N_("From Argentine truco"),
        (
            N_("The deck has 22 cards instead of 40: no figures, no twos and no false aces. So sixes and false sevens are weak, and high envits are common."),
            N_("There is no flor and no real envido. An envit is raised with torne, to 4, or with the falta. It is shown and scored at the end of the hand."),
            N_("A leg is 24 points where a chico is 30. Above quatre val comes joc fora, which stakes the whole leg."),
        ),
    ),
    Page(
        "about",
        N_("About the game"),
        (
            N_("Truc belongs to an old European family of bluffing games, with the English put and the French trut. It is at home in the villages of Valencia and the Balearic Islands, and its cousin truco is played across South America."),
            N_("The rules here follow those published by Ludoteka. Where they leave something open, these pages give our ruling."),
            N_("The cards are an original deck in the manner of nineteenth-century Spanish prints."),
        ),
    ),
    Page(
        "credits",
        N_("Credits"),
        (N_("Truc is made with these works, each under its own licence. LICENCES.txt, beside the packaged game, has their full texts and their sources, and says how to replace those under the LGPL."),),
    ),
    Page("keys", N_("Keys"), ()),
)  # fmt: skip

CALLS_IN_BRIEF = {
    Call.TRUC: N_("a bet of 2 points on the tricks"),
    Call.RETRUC: N_("raises the truc to 3"),
    Call.QUATRE_VAL: N_("raises it to 4"),
    Call.JOC_FORA: N_("raises it to the whole leg"),
    Call.ENVIT: N_("a bet of 2 points on the best two of a suit"),
    Call.TORNE: N_("raises the envit by 2"),
    Call.FALTA: N_("an envit for the leg, or for what the leader lacks"),
    Call.ACCEPT: N_("accepts a bet"),
    Call.REFUSE: N_("refuses a bet"),
    Call.PASS: N_("passes the question to a teammate"),
    Call.FOLD: N_("gives up the hand"),
}
GLOSSARY = (
    (N_("l'espasa, el basto"), N_("the ace of swords and the ace of clubs")),
    (N_("manilles"), N_("the 7 of swords and the 7 of coins")),
    (N_("sets bords"), N_("the false sevens, of cups and clubs")),
    (N_("mà"), N_("the player who leads the first trick")),
    (N_("basa"), N_("a trick: one card from each player")),
    (N_("parda"), N_("a tied trick")),
    (N_("tapada"), N_("a card played face down")),
    (N_("cama"), N_("a leg of the match, of 24 points")),
    (N_("males, bones"), N_("the first and the second half of a leg")),
    (N_("pedres"), N_("the stones that count the points")),
    (N_("senyes"), N_("signals between partners")),
    (N_("cec"), N_("blind: with no card worth a signal")),
)

KEYS = (
    ("1, 2, 3", N_("play a card")),
    ("T", N_("truc, or its next raise")),
    ("E, F", N_("envit or torne; falta")),
    ("V, N, P", N_("accept, refuse, pass")),
    ("X, D", N_("fold; play face down")),
    ("S, H, L", N_("talk, hint, log")),
    ("G, K, J, W", N_("signal, keep still, feint; watch another rival")),
    ("A, C", N_("agreements with your partner; show your cards")),
    ("O", N_("pin or unpin the order of the cards")),
    ("Tab", N_("move the focus; the arrows do too")),
    ("Enter", N_("press what has the focus, or hurry the animation")),
    ("Esc", N_("menu, or back")),
    ("F1, F11, M", N_("rules, full screen, mute")),
)
