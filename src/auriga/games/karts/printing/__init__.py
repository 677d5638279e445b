"""The physical set, to print and cut out."""
