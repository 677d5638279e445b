"""The parts of the circus that `arena_art` puts together."""
