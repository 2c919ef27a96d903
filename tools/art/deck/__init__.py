"""Draws the deck: python -m tools.art.deck"""
