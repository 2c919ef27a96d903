"""The window. With the self-test, the only package that imports pygame."""
