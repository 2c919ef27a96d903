"""What one person does with the game, with no window: matches, their history, practice and competitions."""
