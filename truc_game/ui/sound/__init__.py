"""The cues, each room's air and the music."""
