"""The tour's rooms, by the names of their folders."""

from tools.art.scenery.stops import alcoi, ares, elx, onda, palmar, peniscola, valencia, xativa

STOPS = {
    "ares": ares.SETTING,
    "peniscola": peniscola.SETTING,
    "onda": onda.SETTING,
    "xativa": xativa.SETTING,
    "alcoi": alcoi.SETTING,
    "elx": elx.SETTING,
    "palmar": palmar.SETTING,
    "valencia": valencia.SETTING,
}
