"""Poses, templates, arenas and paths: Shapely shapes, the compiled sweep and pymunk contact."""
