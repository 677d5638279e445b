"""The browser's side of the server: it runs each guest's screens, and sends their frames as data."""
