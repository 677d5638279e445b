"""An arena as data: its file, its walls, its floor, its finish line and its faults."""
