"""How the robot race looks and handles."""
