"""Measures speed and memory, each beside its baseline in the same run. See docs/speed.md."""
