"""Measures the AI and the coach, and writes docs/figures.md."""
