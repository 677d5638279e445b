"""The rules. Each works on a `Resolver`, and cites its number in `docs/robots.md`."""
