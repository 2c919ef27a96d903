"""The rooms of the tour, one to a file, and what they are built from."""
