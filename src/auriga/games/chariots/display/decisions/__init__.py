"""What a charioteer is asked: a page and its gestures for each kind of decision."""
