"""Draws the characters as woodcuts: python -m tools.portraits"""
