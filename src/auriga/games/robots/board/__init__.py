"""Courses: what they are, when they are valid, and the two kinds of file that hold them."""
