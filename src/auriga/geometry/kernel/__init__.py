"""The compiled sweep. Each module but `arrays` and `index` imports numba, which is slow, so import them late."""
