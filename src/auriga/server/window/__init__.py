"""The window's side: its socket to a table, and the server that Invite starts."""
