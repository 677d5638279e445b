"""The screens of a table on a server. The window shows them, and the server runs them for each browser."""
