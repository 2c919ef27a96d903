"""What the player has learnt, and the mistakes that come back."""
