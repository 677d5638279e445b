"""Scenes as files: SVG, PNG, GIF and PDF."""
