"""The bots. Their search is compiled, so only `levels` may be imported before a bot is first asked."""
