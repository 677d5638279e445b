"""The computer drivers. Each sees only its seat's view."""
