"""The one search, from which the master and the coach take their answers, and the guards round it."""
