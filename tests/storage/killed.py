"""Plays and saves for ever, printing each step once it is made. Run by test_saves.py, which kills it."""

import sys
from itertools import count

from tests.positions import random_steps
from truc_game.formats.record import Record
from truc_game.rules.house import Rules
from truc_game.storage.archive import Archive
from truc_game.storage.home import Home
from truc_game.storage.saves import Saves

if __name__ == "__main__":
    home = Home.of_player()
    saves = Saves(home, Archive(home))
    saves.quick.shelve()
    for seed in count(int(sys.argv[1])):
        for step, (match, _) in enumerate(random_steps(Rules(), seed, calm=0.8), 1):
            saves.quick.save(Record(match, seed=seed))
            home.disk.wait()
            print(seed, step, flush=True)
