"""Positions to solve: mined ones, and the player's own mistakes."""
