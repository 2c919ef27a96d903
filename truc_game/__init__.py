"""Valencian Truc: a desktop game, and the rules engine behind it."""

__version__ = "1.1.0"
