"""What every game shares: the game protocol, dice, records, reading files, translations."""
