"""Collision checks for template movement: Auriga's kernel beside its peers. Run `python -m bench.collisions`."""
