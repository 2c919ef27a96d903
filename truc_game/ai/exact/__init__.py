"""What can be worked out with no model of a player: card play, certainty, claims and the worth of a score."""
