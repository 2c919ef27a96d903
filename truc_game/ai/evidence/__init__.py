"""What earlier hands have shown of the others: their habits, and how far their signals can be trusted."""
