"""Boards: manipulatives that take a problem as data, and show a wrong answer as a ghost."""
