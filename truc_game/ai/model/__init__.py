"""The one model of how each kind of player acts. The levels play by it, and the search expects it of them."""
