"""Trains the AI, measures it, and mines the puzzles."""
