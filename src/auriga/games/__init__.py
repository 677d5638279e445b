"""The games. Each folder holds one, and `registry` lists them."""
