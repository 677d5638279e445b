"""From figures to a verdict: what is found, what is unsettled, and what could have been missed."""
