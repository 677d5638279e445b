"""A time trial's screens: its records in the menu, a run beside a ghost, and its result."""
