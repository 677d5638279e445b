"""The compiled sweep. Each module but `arrays` imports numba, which is slow, so import them late."""
