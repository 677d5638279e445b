"""How the chariot race looks and handles."""
