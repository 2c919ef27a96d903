"""The rules of Valencian Truc: pure, immutable, and with the standard library alone."""
