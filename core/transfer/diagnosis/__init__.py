"""Finding the belief or the slip behind a failing program."""
