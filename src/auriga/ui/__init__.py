"""Screens, layout and playback. Nothing here needs pyglet or a display."""
