"""How the kart race looks and handles. One unit is one cell of a straight."""
