"""What can be told about an arena before anybody races on it."""
