"""How road looks and handles: its art, its pages and its animations."""
