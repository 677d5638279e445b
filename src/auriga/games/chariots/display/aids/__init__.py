"""What a driver is shown before committing: clean lines, the lane's direction, and reasons. Judging by eye has none."""
