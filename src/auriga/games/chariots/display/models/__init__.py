"""The chariot as it is seen from above: horses, car and driver, whole or damaged."""
