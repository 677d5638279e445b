"""The contenders. Each module has `CONTENDERS`, which run as they are, or `FAMILIES`, whose settings are searched."""

STEPS = (32, 16, 8, 4, 2, 1, 0.5, 0.25)
"""The sampling steps of a ladder, in millimetres."""
