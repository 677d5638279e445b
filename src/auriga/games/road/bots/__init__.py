"""The bots. They see the table and nothing that lies face down."""
