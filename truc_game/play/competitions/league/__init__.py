"""The casino's league: its divisions and their seasons."""
