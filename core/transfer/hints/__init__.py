"""Hints, and the guard that keeps the answer out of them."""
