"""Draws the table and what lies on it: python -m tools.art.scenery"""
