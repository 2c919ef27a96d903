"""A match for one person: who sits where, whose word it is, the partners' manners, asking the AI."""
