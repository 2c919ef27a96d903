"""The tour of the villages: its stops and their knock-outs."""
