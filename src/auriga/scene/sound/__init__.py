"""Sound: the cues that clips carry, and the effects, which are synthesised."""
