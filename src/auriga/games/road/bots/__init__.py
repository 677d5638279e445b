"""The bots. Each is a function of its seat's view, and keeps no memory."""
