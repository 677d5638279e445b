"""The rules, for people at a table, with this design's numbers. `docs/chariots.md` has them in full."""
