"""Thousands of hands played at once, in arrays."""
