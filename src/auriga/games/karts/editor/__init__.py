"""The track editor."""
