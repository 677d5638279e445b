"""Tiles: their spaces, when they are valid, and their file."""
