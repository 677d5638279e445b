"""Racing alone against a ghost: the records of a design, and a run at them."""
