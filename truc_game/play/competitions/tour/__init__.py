"""The tour of the villages: its stops, their knock-outs, and the notebook of rivals."""
