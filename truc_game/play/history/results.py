"""What a finished match of a competition, or a day's deals, counts as."""

from truc_game.ai.players.quirks import QUIRKS
from truc_game.formats.kinds import DAYS_HANDS
from truc_game.formats.record import Record
from truc_game.play.match.seating import player_seat
from truc_game.play.match.story import turns
from truc_game.rules.house import Score
from truc_game.rules.match import Match
from truc_game.rules.scoring import count
from truc_game.rules.teams import Team, team_of
from truc_game.storage.career import Day, Lineup, Outcome


def lineups_of(record: Record) -> tuple[Lineup, Lineup]:
    """The player's team, with the player first, and the rivals."""
    seat = player_seat(record)
    names = ["", *(sitter.character for sitter in (*record.seats[seat + 1 :], *record.seats[:seat]))]
    return tuple(names[::2]), tuple(names[1::2])


def outcome_of(record: Record) -> Outcome:
    """A team that resigns gives its rivals the cames that they lack."""
    team, cames = team_of(player_seat(record)), record.match.rules.cames
    (ours, theirs), won = final_score(record.match, team), record.winner is team
    if record.resigned is not None and cames > 1:
        ours, theirs = (cames, theirs) if won else (ours, cames)
    return Outcome(lineups_of(record), won, (ours, theirs), _sightings(record))


def cama_scores(match: Match, team: Team) -> list[Score]:
    """A team's points and then its rivals', in each cama. One that was broken off has them as they stood."""
    cama = match.rules.cama
    after = (next((each.score for each in reversed(count(hand.public))), hand.public.score) for hand in match.past)
    scores = [score for score in after if max(score) >= cama]
    if match.winner is None and (any(match.score) or not scores):
        scores.append(match.score)
    return [(min(score[team], cama), min(score[team.rivals], cama)) for score in scores]


def final_score(match: Match, team: Team) -> Score:
    """A team's and then its rivals': in cames, or in points where one cama decides."""
    if match.rules.cames == 1:
        return cama_scores(match, team)[-1]
    return match.cames[team], match.cames[team.rivals]


def _sightings(record: Record) -> dict[str, tuple[int, int]]:
    """Of the rivals' habits, from the calls alone, which the whole table heard."""
    seen = {}
    for seat, sitter in enumerate(record.seats):
        if quirk := QUIRKS.get(sitter.habit):
            hands = [quirk.sighting(hand.public, seat) for hand in record.match.past]
            seen[sitter.character] = len(hands) - hands.count(None), hands.count(True)
    return seen


def points_by_hand(match: Match, seat: int) -> tuple[int, ...]:
    """The points of a seat's team, less its rivals'."""
    team = team_of(seat)
    return tuple(
        sum(each.points * (1 if each.team is team else -1) for each in turn.points) for turn in turns(match, team)
    )


def day_of(record: Record) -> Day:
    return Day(points_by_hand(record.match, player_seat(record))[:DAYS_HANDS], (), bool(record.helped))
