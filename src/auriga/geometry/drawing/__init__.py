"""Making an arena from an SVG drawing: `document` → `shapes` → `strokes` → `loops` → `arena`."""
