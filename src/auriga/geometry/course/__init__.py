"""The way round an arena: the starting grid, progress, laps and setting a chariot right."""
