"""Draws the characters as seated woodcut figures: python -m tools.art.figures [names]"""
