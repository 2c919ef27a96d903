"""What differs from the usual table for four, in a sentence or two each."""

from truc_game.i18n import N_, tr, trn
from truc_game.rules.house import Rules

DIFFERENCES = {
    "players=2": N_("Two players: there are no signals, and on your turn you may fold (me'n vaig), giving up the truc at its present value."),
    "players=6": N_("Six players: two teams of three, in alternate seats. Every teammate signals, and a question can be passed along the team."),
    "players=8": N_("Eight players: two teams of four, in alternate seats. The four twos join the deck, just below the threes."),
    "cama=18": N_("A leg of 18: nine “bad” points (males) and nine “good” ones (bones)."),
    "cames=1": N_("One leg wins the match."),
    "cames=3": N_("Three legs win the match."),
    "free_envit=1": N_("Free envit: an envit or a raise names its total, up to the leg. A refusal pays what stood before, or 1."),
    "face_down=1": N_("Face down (tapada): a card may be played hidden. It loses to every open card but still counts for the envit, and a trick of hidden cards alone is tied."),
    "team_fold=1": N_("Team fold: on their turn, any player may give up the truc for the whole team."),
    "play_off=1": N_("Play-off (l'una damunt de l'altra): after a tie in the first trick, each player lays their strongest card over the other. If those tie too, the hidden cards are turned up, with no more calls."),
    "twos=1": N_("Twos: the four twos join the deck, just below the threes."),
    "late_envit=1": N_("Late envit: an accepted truc does not bar the envit. A player with three cards may still open it, unless they have called, raised or accepted a truc themselves."),
    "open_table=1": N_("Open table: each player watches one rival, and may catch their signals. Once a hand anyone may feint, and all hear what is said aloud."),
}  # fmt: skip

SWITCH_NAMES = {
    "free_envit": N_("Free envit"),
    "face_down": N_("Cards face down"),
    "team_fold": N_("Team fold"),
    "play_off": N_("One over the other"),
    "twos": N_("With the twos"),
    "late_envit": N_("Late envit"),
    "open_table": N_("The open table"),
}
TABLE_NAMES = {
    "usual": (N_("The casino"), N_("The usual rules. Only partners see each other's signals.")),
    "short": (N_("Over a coffee"), N_("One leg of 18 points.")),
    "open": (N_("The open table"), N_("Watch a rival, catch signals, and feint. A team may fold.")),
    "village": (
        N_("The village bar"),
        N_("An open table, with a play-off after a tie, a late envit, and cards face down. A team may fold."),
    ),
}


def rule_names(rules: Rules) -> list[str]:
    """The house rules that are on, in a few words each."""
    on = rules.house_rules
    names = [tr(title) for name, title in SWITCH_NAMES.items() if name in on]
    if "cames" in on:
        return [trn("{n} leg of {points}", "{n} legs of {points}", rules.cames, points=rules.cama), *names]
    return [tr("Legs of {points}", points=rules.cama), *names] if "cama" in on else names


def rules_text(rules: Rules) -> str:
    return " · ".join(rule_names(rules)) or tr("The usual rules")


def introductions(rules: Rules) -> dict[str, str]:
    keys = [f"{name}={int(value)}" for name, value in {"players": rules.players, **rules.house_rules}.items()]
    return {key: tr(DIFFERENCES[key]) for key in keys if key in DIFFERENCES}
