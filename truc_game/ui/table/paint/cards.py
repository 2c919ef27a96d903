"""The cards, where the animation has brought them."""

from dataclasses import dataclass, field

from truc_game.rules.cards import Card
from truc_game.ui.render.boxes import Point, inset
from truc_game.ui.render.canvas import CardPose
from truc_game.ui.render.theme import GOLD, PAPER, SILVER, team_colour
from truc_game.ui.table import pace
from truc_game.ui.table.paint.easel import Easel
from truc_game.ui.table.places import Aside, Beneath, Crossed, Dragged, Held, InDeck, Laid, Shown
from truc_game.ui.table.tableau import Sprite, middle_trick

_LIFT = 10
_TAKEN = {True: "#58a8ff", False: "#ff6448"}  # by whether it is ours
_FLYING_WIDTHS = 8  # a card in the air has few sizes and no angle, so that a flight needs few new pictures
_LAYERS = (Aside, InDeck, Beneath, Laid, Crossed, Shown, Held)


@dataclass
class Touch:
    """What the player is doing with the cards."""

    pointed: Card | None = None
    dragged_to: Point | None = None
    lifts: dict[Card, float] = field(default_factory=dict)


def in_the_air(easel: Easel, sprite: Sprite) -> bool:
    return not easel.still and sprite.came_from is not None and easel.table.now < sprite.lands


def paint_cards(easel: Easel, touch: Touch) -> None:
    """Those at rest on the cloth, and the player's hand."""
    table, glows = easel.table, _glows(easel)
    for seat in table.others if table.open_cards else ():
        _paint_rack(easel, seat)
    resting = [
        sprite for sprite in table.sprites if not in_the_air(easel, sprite) and not _dragged(touch, sprite, easel)
    ]
    for sprite in sorted(resting, key=lambda sprite: _depth(easel, sprite, sprite in glows)):
        place = sprite.place
        if isinstance(place, Held) and place.seat != table.seat and sprite.card is None:
            continue  # between its owner's thumb and fingers
        pose = resting_pose(easel, touch, sprite)
        _paint(easel, sprite, pose, glows.get(sprite), _dim(easel, sprite))
    for sprite in resting:
        if isinstance(sprite.place, Held) and sprite.card:
            pose = resting_pose(easel, touch, sprite)
            easel.canvas.keep_clear(sprite.card, inset(pose.box, 0.05 * pose.width))


def _paint_rack(easel: Easel, seat: int) -> None:
    """Behind the cards that someone holds face up, so that they are never taken for played ones."""
    if boxes := [easel.layout.pose(sprite.place, open_cards=True).box for sprite in easel.table.held_by(seat)]:
        rack = boxes[0].unionall(boxes).inflate(6, 6)
        easel.canvas.box(rack.inflate(3, 3), PAPER, 8)
        easel.canvas.box(rack, team_colour(easel.table.is_ours(seat)), 7)


def paint_flying(easel: Easel, touch: Touch) -> None:
    table, layout = easel.table, easel.layout
    for sprite in table.sprites:
        if sprite.came_from and in_the_air(easel, sprite):
            share = easel.progress(sprite.sets_off, sprite.lands - sprite.sets_off)
            ends = zip(layout.pose(sprite.came_from), layout.pose(sprite.place), strict=True)
            x, y, width, _ = (start + (end - start) * share for start, end in ends)
            _paint(easel, sprite, CardPose(x, y, _FLYING_WIDTHS * round(width / _FLYING_WIDTHS)))
        elif touch.dragged_to and _dragged(touch, sprite, easel):
            will_play = touch.dragged_to[1] <= layout.hand.top
            _paint(easel, sprite, layout.pose(Dragged(*touch.dragged_to)), GOLD if will_play else None)


def resting_pose(easel: Easel, touch: Touch, sprite: Sprite) -> CardPose:
    pose = easel.layout.pose(sprite.place, easel.table.open_cards)
    lift = touch.lifts.get(sprite.card, 0) if sprite.card and isinstance(sprite.place, Held) else 0
    return pose._replace(y=pose.y - _LIFT * lift)


def _depth(easel: Easel, sprite: Sprite, lit: bool) -> tuple[int, int, bool, float]:
    """From left to right, so that every card's number shows."""
    place = sprite.place
    return (
        _LAYERS.index(type(place)),
        -place.depth if isinstance(place, Aside) else 0,
        lit and isinstance(place, Laid),
        easel.layout.pose(place).x,
    )


def _dragged(touch: Touch, sprite: Sprite, easel: Easel) -> bool:
    held = isinstance(sprite.place, Held) and sprite.place.seat == easel.table.seat
    return held and touch.dragged_to is not None and sprite.card == touch.pointed


def _glows(easel: Easel) -> dict[Sprite, str]:
    """Gold for what is winning, silver for cards that tie, and a team's colour for a trick that it has taken."""
    table, glows = easel.table, {}
    trick = middle_trick(table)
    for sprite in table.sprites:
        match sprite.place:
            case Laid(seat) | Crossed(seat) if trick and trick.winner is None and seat in trick.strongest:
                glows[sprite] = SILVER
            case Laid(seat) if trick and seat == trick.winner:
                glows[sprite] = GOLD
            case Aside(_, number, 0) if table.hand and number < len(table.hand.tricks):
                taker = table.hand.tricks[number].team
                glows[sprite] = SILVER if taker is None else _TAKEN[taker is table.team]
            case Shown(seat) if table.shows and table.hand and table.hand.shows and seat == table.hand.shows[0].seat:
                glows[sprite] = GOLD
    return glows


def _dim(easel: Easel, sprite: Sprite) -> bool:
    """The cards that are beaten, and one that a play-off does not allow."""
    place, hand = sprite.place, easel.table.hand
    if isinstance(place, Aside) and hand and place.trick < len(hand.tricks):
        return place.seat not in hand.tricks[place.trick].strongest
    if isinstance(place, Held) and place.seat == easel.table.seat and hand and sprite.card:
        held = tuple(own.card for own in easel.table.held_by(place.seat) if own.card)
        return sprite.card not in hand.playable(held)
    trick = middle_trick(easel.table)
    return sprite.tapada or (isinstance(place, Laid) and trick is not None and place.seat not in trick.strongest)


def _paint(easel: Easel, sprite: Sprite, pose: CardPose, glow: str | None = None, dim: bool = False) -> None:
    card, turn, now = sprite.card, 1.0, easel.table.now
    if isinstance(sprite.place, Beneath) and not easel.table.open_cards:
        card = None
    if sprite.flips is not None and not easel.still and now < sprite.flips + pace.FLIP:
        turn = 2 * (now - sprite.flips) / pace.FLIP - 1
        card = card if turn > 0 else None
    easel.canvas.card(card, (pose.x, pose.y), pose.width, pose.degrees, dim, abs(turn), glow)
