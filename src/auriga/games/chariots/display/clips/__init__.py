"""The clips that `animation.py` strings together."""
