"""The tour and the day's deals."""
