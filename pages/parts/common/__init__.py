"""Widgets that several tools share."""
