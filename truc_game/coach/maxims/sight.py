"""What a player can see and count at a glance. The maxims' tests use nothing else."""

from functools import cached_property

from truc_game.ai.exact.certainty import sure_bet
from truc_game.ai.exact.claims import promised, told_envit
from truc_game.ai.situation import envit_waits, table_best, weakest_first, yet_to_play
from truc_game.rules.cards import THREE, Card, envit_value
from truc_game.rules.moves import ACCEPT, TRUC_CALLS, Move
from truc_game.rules.teams import same_team
from truc_game.rules.view import SeatView


class Sight:
    def __init__(self, view: SeatView) -> None:
        self.view, self.hand, self.legal = view, view.hand, view.legal
        self.cards = weakest_first(view.playable)
        self.ours, self.theirs = table_best(view)  # strengths in this trick
        self.trick = len(view.hand.tricks)
        self.won_first = view.hand.taken[:1] == [view.team]
        self.lost_first = view.hand.taken[:1] == [view.team.rivals]
        self.after_parda = view.hand.taken[:1] == [None]
        self.partners = view.rules.teammates(view.seat)
        self.we_lack, self.they_lack = view.hand.lacks(view.team), view.hand.lacks(view.team.rivals)
        self.envit_waits = envit_waits(view.hand)
        self.truc_waits = ACCEPT in self.legal and not self.envit_waits

    @property
    def truc_call(self) -> Move | None:
        return next((call for call in TRUC_CALLS if call in self.legal), None)

    @property
    def rival_follows(self) -> bool:
        return any(yet_to_play(self.hand, rival) for rival in self.view.rules.rivals(self.view.seat))

    @property
    def partner_follows(self) -> bool:
        return any(yet_to_play(self.hand, mate) for mate in self.partners)

    def best_laid(self, ours: bool) -> Card | None:
        """The strongest card that one team has laid in this trick."""
        laid = [card for seat, card in self.hand.table if card and same_team(seat, self.view.seat) == ours]
        return max(laid, key=lambda card: card.strength, default=None)

    def lowest_above(self, strength: int) -> Card | None:
        return next((card for card in self.cards if card.strength > strength), None)

    @cached_property
    def signalled(self) -> dict[int, list[Card]]:
        """By partner: the good cards that they must still hold, strongest first. Any three stands for a three."""
        left = list(self.view.unseen)
        cards: dict[int, list[Card]] = {}
        for mate in self.partners:
            found = (next((card for card in left if card.strength == each), None) for each in promised(self.view, mate))
            cards[mate] = []
            for card in filter(None, found):
                left.remove(card)
                cards[mate].append(card)
        return cards

    @property
    def coming(self) -> tuple[int, Card] | None:
        """The best signalled card of a partner who has yet to play in this trick, with their seat."""
        cards = [(mate, held[0]) for mate, held in self.signalled.items() if held and yet_to_play(self.hand, mate)]
        return max(cards, key=lambda each: each[1].strength, default=None)

    @cached_property
    def good_cards(self) -> list[Card]:
        """The team's threes and better, strongest first: held, signalled, or on the table and not beaten."""
        laid = [self.best_laid(ours=True)] if self.ours >= self.theirs else []
        cards = [*self.view.held, *(card for held in self.signalled.values() for card in held), *filter(None, laid)]
        return sorted((card for card in cards if card.strength >= THREE), key=lambda card: -card.strength)

    @property
    def great_cards(self) -> list[Card]:
        """Those of them that are among the four best."""
        return [card for card in self.good_cards if card.strength > THREE]

    def beaten_by(self, card: Card) -> int:
        """How many cards that the rivals might hold would beat one."""
        ours = {each for held in self.signalled.values() for each in held}
        return sum(other.strength > card.strength for other in self.view.unseen if other not in ours)

    @cached_property
    def envit(self) -> int:
        """The best that the team is known to have."""
        return max(envit_value(self.view.dealt), told_envit(self.view))

    @cached_property
    def sure_truc(self) -> bool | None:
        return sure_bet(self.view, about_envit=False)

    @cached_property
    def sure_envit(self) -> bool | None:
        return sure_bet(self.view, about_envit=True)
