"""Plain HTTP routes, for phones and scripts."""
