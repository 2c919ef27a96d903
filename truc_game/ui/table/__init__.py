"""The table that live play, lessons, drills and reviews share."""
