"""Each habit that a rival can have: what the notebook says of it, and how to punish it."""

from truc_game.i18n import N_

HABITS = {
    "always opens-envit": (N_("Calls envit with any cards."), N_("Accept with a middling envit, and raise with a good one.")),
    "never opens-envit": (N_("Never opens the envit."), N_("Silence may hide a good envit. Call your own good ones, and wait for none.")),
    "always opens-dear-falta": (N_("Calls la falta with any cards."), N_("Refuse until your side has 32 or 33, and then take the leg.")),
    "always raises-envit": (N_("Raises every envit."), N_("Call only with a good envit, and let the raise come.")),
    "never raises-envit": (N_("Never raises an envit."), N_("Call with middling envits too: they can cost only 2.")),
    "always raises-to-dear-falta": (N_("Answers an envit with la falta."), N_("Call envit with 32 or 33, and accept what comes.")),
    "always calls-truc-early": (N_("Calls truc in the first trick, with any cards."), N_("Accept with fair cards, and raise with good ones.")),
    "never calls-truc-early": (N_("Never calls truc in the first trick."), N_("You can always see one trick for nothing, so wait before you bet.")),
    "always calls-truc-late": (N_("Calls truc after the first trick, with any cards."), N_("Keep quiet with a good card, let the call come, and raise.")),
    "never calls-truc-late": (N_("Never calls truc after the first trick."), N_("Do not wait for a call. Make your own, and play poor cards to the end.")),
    "always raises-truc": (N_("Raises every truc."), N_("Never bluff. Call with good cards, and raise again.")),
    "never raises-truc": (N_("Never raises a truc."), N_("Call with fair cards too: it can cost only 2.")),
    "always refuses-envit": (N_("Refuses every envit."), N_("Call envit in every hand, whatever you hold.")),
    "never refuses-envit": (N_("Never refuses an envit."), N_("Never bluff an envit, and call every good one.")),
    "always refuses-truc": (N_("Refuses every truc."), N_("Call truc when this rival must answer, whatever you hold.")),
    "never refuses-truc": (N_("Never refuses a truc."), N_("Never bluff. Call whenever you are ahead.")),
}  # fmt: skip
