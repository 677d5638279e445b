"""The contenders. Each module has a list `CONTENDERS`, and may have `LADDERS` of settings from coarse to fine."""

STEPS = (16, 8, 4, 2, 1, 0.5, 0.25, 0.1)
"""The sampling steps of a ladder, in millimetres."""
