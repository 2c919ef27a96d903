"""Generators, training, packaging and benchmarks. None of it ships with the game."""
