"""The craft of truc as maxims, each with a test of when it applies. ``prose/maxims.py`` has their words."""
