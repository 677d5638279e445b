"""The rules, phase by phase. Each works on a `Table`, and cites the numbers of `docs/robots.md`."""
