"""Robots: program five cards at a time, and race across a factory floor. `docs/robots.md` has the rules."""
