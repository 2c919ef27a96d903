"""The one belief about the unseen cards and the players who hold them."""
