"""Draws the pictures in assets/."""
