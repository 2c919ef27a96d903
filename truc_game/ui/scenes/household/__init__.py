"""The screens for a game that several people share."""
