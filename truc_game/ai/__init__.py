"""The AI. From the bottom up: exact, evidence, batch, network, model, belief, search, players, talk and arena."""
