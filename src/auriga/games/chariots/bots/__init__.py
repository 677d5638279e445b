"""The bots. Their search is compiled, so only `styles` may be imported before a bot is first asked."""
