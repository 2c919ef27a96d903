"""What the stored matches add up to: summaries, results and the rating."""
