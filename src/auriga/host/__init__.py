"""Runs one match for its seats: bots, clocks, undo, hints and storage. Each seat gets its own updates."""
