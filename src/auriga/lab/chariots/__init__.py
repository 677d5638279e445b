"""The lab's closer look at the chariot race."""
