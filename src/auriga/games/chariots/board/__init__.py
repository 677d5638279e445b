"""An arena's file. The arena itself is in `geometry`, since the public API measures on it."""
