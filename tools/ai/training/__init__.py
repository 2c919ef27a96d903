"""Trains the AI's networks. See docs/ai.md."""

import os

# One run uses one core: the matrices are too small to gain from more.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
