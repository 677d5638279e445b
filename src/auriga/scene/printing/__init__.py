"""Tiling and packing pieces on paper."""
