"""Where things go in the pictures that templates draw."""
