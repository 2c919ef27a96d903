"""The player's files: versioned JSON, written atomically, never destroyed."""
