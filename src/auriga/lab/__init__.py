"""Many games at once: batches, statistics and reports."""
