"""What the window can show: the menu, a game, a replay, an editor."""
