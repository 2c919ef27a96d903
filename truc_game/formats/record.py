"""The match record: one JSON object that describes a match from its start. ``docs/files.md`` has the format."""

from typing import NamedTuple

from truc_game.formats.agreements import Agreed, Agreements, agreed_from
from truc_game.formats.deals import deal_from
from truc_game.formats.jsontext import (
    MOST_BYTES,
    Fault,
    FileError,
    Place,
    as_flag,
    as_list,
    as_number_of,
    as_object,
    as_text,
    as_whole,
    as_word_of,
    check_format,
    dump_object,
    load_object,
    need,
    shown,
)
from truc_game.formats.kinds import (
    DAYS_HANDS,
    Kind,
    MoveNumber,
    Quick,
    kind_fields,
    kind_from,
    move_number_from,
    set_hands,
)
from truc_game.formats.talk import line_of, rival_from, talk_from, watching_from
from truc_game.rules.hearing import Watching, usual_watching
from truc_game.rules.house import CAMA_LENGTHS, MATCH_LENGTHS, SWITCHES, TABLE_SIZES, Rules, Score
from truc_game.rules.match import DealtHand, Match, Standing
from truc_game.rules.moves import Move, parse_move
from truc_game.rules.objections import IllegalMoveError
from truc_game.rules.teams import Team
from truc_game.rules.view import PERSON, Memory

FORMAT = 1
HUMAN = PERSON
_RATINGS = (1, 9999)
_IDLE_RULE = "leader_after_parda"  # stored records may have it, and it changes no hand
LEVELS = ("novice", "club", "expert", "master")


class Sitter(NamedTuple):
    """Who sits in a seat."""

    name: str = ""
    character: str = ""
    level: str = HUMAN
    habit: str = ""  # of a rival in a competition
    rating: int | None = None  # of an AI, when the match began
    memory: Memory = Memory()  # a rival's, when the match began

    def written(self) -> dict[str, object]:
        fields = self._asdict() | {"memory": self.memory._asdict() if self.memory != Memory() else None}
        return {key: value for key, value in fields.items() if value or key in ("name", "character", "level")}


class Record(NamedTuple):
    match: Match
    seats: tuple[Sitter, ...] = ()
    seed: int | None = None  # of the hands still to be dealt
    signals: bool = False
    resigned: Team | None = None
    started: str = ""  # ISO 8601
    kind: Kind = Quick()
    watch: int | None = None  # the rival whom the player has chosen to watch
    helped: bool | None = None  # by a hint or a second thought; None where that was not noted
    vetoed: tuple[Move, ...] = ()  # the calls that the player has forbidden their partners in the hand in play
    kept_still: bool = False  # whether the player has chosen to make no signal in it
    agreed: tuple[Agreed, ...] = ()  # each change to the pair's agreements, in its order
    hinted: tuple[MoveNumber, ...] = ()  # the moves about which the coach had spoken

    @property
    def winner(self) -> Team | None:
        """A match that was won on the table cannot be resigned afterwards."""
        if self.match.winner is None and self.resigned is not None:
            return self.resigned.rivals
        return self.match.winner

    @property
    def over(self) -> bool:
        hands = set_hands(self.kind)
        return self.winner is not None or (hands is not None and len(self.match.past) >= hands)

    def agreements_at(self, hand: int, move: int) -> Agreements:
        """Those that held for a move. Both numbers count from 1."""
        return next((each for since, each in reversed(self.agreed) if since <= (hand, move)), Agreements())

    @property
    def finished_hands(self) -> "Record":
        """Without the hand in play, which a review would show with every card up."""
        return self._replace(match=self.match._replace(current=None), vetoed=(), kept_still=False)


def human_seat(seats: tuple[Sitter, ...]) -> int:
    return next((seat for seat, sitter in enumerate(seats) if sitter.level == HUMAN), 0)


def read_record(data: bytes) -> Record:
    """Check a record move by move, or raise FileError."""
    return record_from(load_object(data))


def record_from(fields: dict[str, object]) -> Record:
    check_format(fields, FORMAT)
    players = as_number_of(need(fields, "players"), ("players",), TABLE_SIZES)
    rules = rules_from(players, fields.get("rules", {}), ("rules",), (*MATCH_LENGTHS, DAYS_HANDS))
    opening = Standing(
        as_whole(need(fields, "dealer"), ("dealer",), 0, players - 1),
        _pair(fields, "score", rules.cama - 1),
        _pair(fields, "cames", rules.cames - 1),
    )
    match = Match.begin(rules, opening)
    for number, hand in enumerate(as_list(need(fields, "hands"), ("hands",)), 1):
        if match.current:
            raise FileError((("hand", number - 1),), Fault.UNFINISHED)
        match = _replay_hand(match, hand, (("hand", number),))
    seed, resigned = fields.get("seed"), fields.get("resigned")
    team = None if resigned is None else Team(as_whole(resigned, ("resigned",), 0, 1))
    seats = sitters_from(fields["seats"], players, ("seats",)) if "seats" in fields else ()
    watch = fields.get("watch") if rules.open_table else None
    return Record(
        match,
        seats,
        None if seed is None else as_whole(seed, ("seed",)),
        as_flag(fields.get("signals", False), ("signals",)),
        team if match.winner is None else None,
        as_text(fields.get("started", ""), ("started",)),
        kind_from(fields, rules),
        None if watch is None else rival_from(watch, rules, human_seat(seats), ("watch",)),
        as_flag(fields["helped"], ("helped",)) if "helped" in fields else None,
        tuple(_move(written, ("vetoed",)) for written in as_list(fields.get("vetoed", []), ("vetoed",))),
        as_flag(fields.get("kept_still", False), ("kept_still",)),
        agreed_from(fields.get("agreed", [])),
        tuple(move_number_from(each, ("hinted",)) for each in as_list(fields.get("hinted", []), ("hinted",))),
    )


def rules_from(players: int, value: object, place: Place, lengths: tuple[int, ...] = MATCH_LENGTHS) -> Rules:
    fields = as_object(value, place)
    for key in fields:
        if key not in (
            *Rules._fields[1:],
            _IDLE_RULE,
        ):  # a rule that this version does not know would change the result
            raise FileError(place, Fault.UNKNOWN_KEY, key=shown(key))
    usual = Rules()
    return Rules(
        players,
        as_number_of(fields.get("cama", usual.cama), (*place, "cama"), CAMA_LENGTHS),
        as_number_of(fields.get("cames", usual.cames), (*place, "cames"), lengths),
        *(as_flag(fields.get(key, False), (*place, key)) for key in SWITCHES),
    )


def sitters_from(value: object, players: int, place: Place) -> tuple[Sitter, ...]:
    sitters = []
    for seat, written in enumerate(as_list(value, place, players)):
        here = (*place, ("seat", seat))
        fields = as_object(written, here)
        name, character, habit = (as_text(fields.get(key, ""), (*here, key)) for key in ("name", "character", "habit"))
        level = as_word_of(fields.get("level", HUMAN), (*here, "level"), (HUMAN, *LEVELS))
        rating = as_whole(fields["rating"], (*here, "rating"), *_RATINGS) if "rating" in fields else None
        memory = _memory(fields.get("memory", {}), (*here, "memory"))
        sitters.append(Sitter(name, character.lower(), level, habit.lower(), rating, memory))
    return tuple(sitters)


def _memory(value: object, place: Place) -> Memory:
    fields = as_object(value, place)
    bluffs, refusals = (
        tuple(as_flag(each, (*place, key)) for each in as_list(fields.get(key, []), (*place, key)))
        for key in ("bluffs", "refusals")
    )
    return Memory(bluffs, refusals, None if fields.get("won") is None else as_flag(fields["won"], (*place, "won")))


def _pair(fields: dict[str, object], key: str, most: int) -> Score:
    first, second = (as_whole(value, (key,), 0, most) for value in as_list(need(fields, key), (key,), 2))
    return first, second


def _replay_hand(match: Match, value: object, place: Place) -> Match:
    if match.winner is not None:
        raise FileError(place, Fault.MATCH_OVER)
    fields, rules = as_object(value, place), match.rules
    match, _ = match.deal(deal_from(need(fields, "deal", place), rules, (*place, "deal")))
    watching: Watching = ()
    if rules.open_table and "watching" in fields:
        watching = watching_from(fields["watching"], rules, (*place, "watching"))
        match, _ = match.watch(watching)
    moves = as_list(need(fields, "moves", place), (*place, "moves"))
    match = match.heard(talk_from(fields.get("talk", []), rules, len(moves), watching, place))
    for number, written in enumerate(moves, 1):
        here = (*place, ("move", number))
        move = _move(written, here)
        try:
            match, _ = match.play(move)
        except IllegalMoveError as error:
            raise FileError(here, Fault.ILLEGAL, move=move, objection=error.objection) from None
    here = (*place, "shown")
    showing = [as_whole(seat, here, 0, rules.players - 1) for seat in as_list(fields.get("shown", []), here)]
    if showing and match.current:
        raise FileError(here, Fault.SHOWN_TOO_SOON)
    for seat in dict.fromkeys(showing):
        match, _ = match.show(seat)
    return match


def _move(value: object, place: Place) -> Move:
    move = parse_move(as_text(value, place))
    if move is None:
        raise FileError(place, Fault.NOT_A_MOVE, value=shown(value))
    return move


def write_record(record: Record) -> bytes:
    """The record on one line, so that it can also be piped. One too large to be read back raises FileError."""
    match = record.match
    optional = {
        "rules": match.rules.house_rules or None,
        "seats": [sitter.written() for sitter in record.seats] or None,
        "seed": record.seed,
        "signals": record.signals or None,
        "resigned": record.resigned if match.winner is None else None,
        "started": record.started or None,
        "watch": record.watch,
        "helped": record.helped,
        "vetoed": [str(move) for move in record.vetoed] or None,
        "kept_still": record.kept_still or None,
        "agreed": [change.written() for change in record.agreed] or None,
        "hinted": record.hinted or None,
        **kind_fields(record.kind),
    }
    fields = {
        "format": FORMAT,
        "players": match.rules.players,
        **match.opening._asdict(),
        **{key: value for key, value in optional.items() if value is not None},
        "hands": [_hand_fields(hand) for hand in match.hands],
    }
    data = dump_object(fields)
    return data + b"\n" if len(data) < MOST_BYTES else data


def _hand_fields(hand: DealtHand) -> dict[str, object]:
    fields: dict[str, object] = {"deal": hand.deal, "moves": [str(move) for move in hand.moves]}
    if hand.watching != usual_watching(hand.public.rules):
        fields["watching"] = hand.watching
    if hand.talk:
        fields["talk"] = [line_of(said) for said in hand.talk]
    if hand.public.shown:
        fields["shown"] = [seat for seat, _ in hand.public.shown]
    return fields
