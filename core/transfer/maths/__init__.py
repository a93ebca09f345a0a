"""Transfer, in mathematics."""
