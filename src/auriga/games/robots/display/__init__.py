"""How the robot race looks and handles, on the screen, in the editor and on paper."""
