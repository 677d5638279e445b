"""From a frame to the layers that are painted and the spots that take input."""
