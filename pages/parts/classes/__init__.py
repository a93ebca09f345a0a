"""Widgets for classes and lessons."""
