"""What is done behind the title: above all, loading the sounds, small pictures and data that later frames need."""

import gc

from truc_game.ai.exact.equity import cama_table
from truc_game.ai.holdings import holdings
from truc_game.ai.network.weights import weights_for
from truc_game.coach.course.lessons import course
from truc_game.coach.puzzles.mined import levels
from truc_game.play.background import Background
from truc_game.play.competitions.tour.stops import tour
from truc_game.play.match.ratings import ratings
from truc_game.play.match.voices import lines_of
from truc_game.prose.table import envit_note
from truc_game.resources import asset
from truc_game.rules.cards import CARDS, SUITS
from truc_game.rules.house import TABLE_SIZES, Rules
from truc_game.storage.menu import drop_json_claim
from truc_game.storage.settings import PORTRAITS
from truc_game.ui.render import art
from truc_game.ui.render.figure import bust_pieces
from truc_game.ui.sound.audio import Audio


def warm_up(background: Background, audio: Audio) -> None:
    audio.open()
    for work in (_pictures, audio.load, _tables, drop_json_claim):
        background.run(work)


def _pictures() -> None:
    for name in ("back", *CARDS):
        art.picture(f"cards/small/{name}.webp")
    for suit in SUITS:
        art.picture(f"cards/suits/{suit}.webp")
    for prop in asset("table").iterdir():
        art.picture(f"table/{prop.name}")
    for name in ("map", "shelf", *(f"trophy-{stop.name}" for stop in tour().stops)):
        art.picture(f"tour/{name}.webp")
    for character in PORTRAITS:
        bust_pieces(character)
        lines_of(character)


def _tables() -> None:
    cama_table(Rules().cama)
    for players in TABLE_SIZES:
        deck = Rules(players).deck
        envit_note(deck[:3], deck)
        holdings(deck)
        weights_for(players)
    course()
    levels()
    ratings()
    gc.freeze()  # or the collector would walk through all of this again, in some frame
