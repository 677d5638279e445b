"""Auriga: a Roman chariot race with no squares, and three grid races on the same engine."""
