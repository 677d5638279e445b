"""A season's screens: setting one up, its table and its races."""
