"""How long things take at the table, in seconds at normal speed."""

SPEED = {"slow": 0.52, "normal": 1.0, "fast": 2.3, "instant": 1e6}
HURRIED = 9.0

GATHER, SHUFFLE, CUT = 0.2, 0.24, 0.26
DEAL_ROUND, DEAL_FLIGHT = 0.56, 0.22  # to send all the cards on their way; for one to arrive
FLIP, BETWEEN_FLIPS = 0.16, 0.04  # one after another, so that no frame has to make three new pictures

PLAY = 0.22
AFTER_A_CARD = 0.08  # the next player starts to think while it is still in the air
BENEATH = 0.16  # in a play-off the hidden card goes first
WIND_UP, SLAP, IMPACT = 0.16, 0.12, 0.35
HOLD, CROSS, SWEEP = 0.6, 0.2, 0.3

CALL, CALL_FOR_EACH_WEIGHT, ANSWER, PASS = 0.4, 0.08, 0.3, 0.1
BET_BANNER = 1.3
WORD = 0.25
SIGNAL, OWN_SIGNAL, BETWEEN_SIGNALS = 0.8, 0.7, 0.12
CAUGHT, OVERHEARD = 1.3, 3.0  # a rival's signal; a rival's words. Nothing waits for either.
BUBBLE = 1.3  # for words that ask for nothing
APPEAR = 0.14  # for a bubble, a stone on a mat, or someone leaning in

SHOW, SHOWN = 0.5, 0.8  # for each team's envit; then for both
STONE, POINTS = 0.36, 0.3  # one stone's flight; all of them setting off
BEFORE_CAMA, CAMA = 0.6, 2.2


def eased(share: float) -> float:
    """Quick at first, and slow at the end."""
    return 1 - (1 - min(max(share, 0.0), 1.0)) ** 3
