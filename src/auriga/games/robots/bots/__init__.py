"""The computer's players. Each is a function of a view, and keeps no memory."""
