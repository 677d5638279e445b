"""The chariot race. Numbers such as A7 are those of the rules in `docs/chariots.md`."""
