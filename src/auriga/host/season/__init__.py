"""Several races for points: the table, its file, and playing one on this computer."""
