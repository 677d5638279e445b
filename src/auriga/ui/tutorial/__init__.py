"""Learning by playing: the screen that runs a lesson, and the ways in to it."""
