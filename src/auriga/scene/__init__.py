"""A picture as plain data, what a game must offer to be shown, and the SVG, PNG and PDF writers."""
