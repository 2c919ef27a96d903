"""Advice, review and lessons. It returns keys and things to point at; ``truc_game.prose`` has the words."""
