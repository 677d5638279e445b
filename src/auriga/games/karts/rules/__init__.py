"""How a race goes from one state to the next."""
