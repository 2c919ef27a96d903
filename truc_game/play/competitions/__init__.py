"""The tour, the league and the day's deals."""
