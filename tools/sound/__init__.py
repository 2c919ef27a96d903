"""Synthesizes the sounds: python -m tools.sound"""
