"""The levels, the characters and their habits."""
