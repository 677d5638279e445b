"""Tracks: their pieces, their cells, when they are valid, and their file."""
