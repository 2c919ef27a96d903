"""The networks: their inputs, their layers and their weights."""
