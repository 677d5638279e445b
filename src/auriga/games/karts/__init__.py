"""Karts: a race with dice and item cards on a five-lane track. `docs/karts.md` has the rules, K1 to K39."""
