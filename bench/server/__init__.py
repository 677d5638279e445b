"""The server's targets. The server is a process of its own, on loopback, and every run ends by itself."""
