"""The lessons and the guided matches."""
