"""Tables on a web server: aiohttp, SQLite, the browser's client, and the window's."""
