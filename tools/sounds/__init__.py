"""Synthesizes the sounds: python -m tools.sounds"""
