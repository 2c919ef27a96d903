"""Turns results into the tables of docs/figures.md. A change here has nothing measured again."""
